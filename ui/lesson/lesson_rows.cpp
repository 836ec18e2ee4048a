#include "ui/lesson/lesson_rows.h"

#include "core/input_error.h"
#include "run/goal_check.h"
#include "ui/document/event_log.h"
#include "ui/lesson/goal_card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"
#include "world/lesson_sliders.h"
#include "world/topic.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

#include <fmt/ranges.h>

namespace trackyard::ui {
namespace {

constexpr int kEventRole = Qt::UserRole + 1;

QLineEdit* newTextBox(const char* name, const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setObjectName(QLatin1String(name));
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setMaxLength(400);
    return box;
}

/// With a * for the rider, the member or the piece that the path leads through.
std::string withWildcard(const std::string& path) {
    std::vector<std::string_view> keys = split(path, '.');
    keys[keys.size() > 3 ? 2 : 0] = "*";
    return fmt::format("{}", fmt::join(keys, "."));
}

QString phraseFor(When when) {
    switch (when) {
    case When::Start: return ConditionRow::tr("at the start");
    case When::End: return ConditionRow::tr("at the end");
    case When::Always: return ConditionRow::tr("all the time");
    case When::Never: return ConditionRow::tr("never");
    case When::Ever: break;
    }
    return ConditionRow::tr("at some time");
}

Unit unitOf(const Model& model, const Condition& condition) {
    return GoalCheck(model, std::array{condition}).findings().front().unit;
}

} // namespace

SliderRow::SliderRow(const Scene& scene, const std::optional<LessonSlider>& slider)
    : scene_(scene), range_(new RangeEditor("sliderPath", Presence::Required, this)),
      label_(newTextBox("sliderLabel", tr("Label for students (optional)"))),
      alike_(new QCheckBox(tr("All like it"))) {
    alike_->setToolTip(tr("Move this value for every car, or for every member of the bridge"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(range_->box(), 0, 0);
    grid->addWidget(alike_, 0, 1);
    grid->addWidget(label_, 1, 0);
    grid->addWidget(range_->newEnds(false), 1, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    range_->offer(scene, usualPath(scene));
    if (slider) {
        label_->setText(toQString(slider->label));
        alike_->setChecked(slider->path.find('*') != std::string::npos);
        try {
            range_->choose(pathsOf(scene, *slider).front());
            range_->setEnds({slider->from, slider->to});
            pattern_ = alike_->isChecked() ? slider->path : "";
        } catch (const InputError&) {
            range_->box()->setEditText(toQString(slider->path)); // which is refused again when it is read
        }
    }
}

LessonSlider SliderRow::slider() const {
    const std::optional<experiment::Range> range = range_->range();
    if (!range) {
        throw InputError(tr("choose what it moves").toStdString());
    }
    const bool keepsPattern = !pattern_.empty() && pathsOf(scene_, {pattern_}).front() == range->path;
    const std::string pattern = keepsPattern ? pattern_ : withWildcard(range->path);
    const LessonSlider own{alike_->isChecked() ? pattern : range->path,
                           label_->text().trimmed().toStdString(), range->from, range->to,
                           experiment::variableAt(scene_, range->path).value};
    checkSlider(scene_, own);
    if (own.start && (*own.start < own.from || *own.start > own.to)) {
        throw InputError(
            tr("the scene's value, %1, is outside its range")
                .arg(valueText(*own.start, experiment::variableAt(scene_, range->path).parameter))
                .toStdString());
    }
    return own;
}

ConditionRow::ConditionRow(const Model& model, const std::optional<Condition>& condition)
    : model_(model), text_(newTextBox("conditionText", tr("What students read (optional)"))),
      body_(newChoiceBox("conditionBody", tr("Whose"))),
      subject_(newChoiceBox("conditionSubject", tr("An event, a channel or a formula"))),
      when_(newChoiceBox("conditionWhen", tr("When"))), atLeast_(newTextBox("atLeast", tr("at least"))),
      atMost_(newTextBox("atMost", tr("at most"))) {
    subject_->setEditable(true);
    subject_->setInsertPolicy(QComboBox::NoInsert);
    subject_->setToolTip(tr("Choose an event or a channel, or type a formula as on a graph"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    int column = 0;
    for (const auto& [widget, stretch] :
         {std::pair<QWidget*, int>{body_, 3}, {subject_, 4}, {when_, 3}, {atLeast_, 2}, {atMost_, 2}}) {
        grid->setColumnStretch(column, stretch);
        grid->addWidget(widget, 0, column++);
    }
    grid->addWidget(text_, 1, 0, 1, column);
    const Condition own =
        condition.value_or(Condition{.event = EventType::Finished, .body = model.scene.watch});
    const std::string body = own.body.empty() ? std::string(split(own.formula, '.').front()) : own.body;
    refill(*body_, bodyItems(model.scene, true), toQString(body));
    body_->addItem(tr("Anyone"), QString());
    body_->setCurrentIndex(body_->findData(toQString(body)) < 0 && condition ? body_->count() - 1
                                                                             : body_->currentIndex());
    followBody();
    const int item = own.event ? subject_->findData(static_cast<int>(*own.event), kEventRole)
                               : subject_->findData(toQString(own.formula));
    subject_->setCurrentIndex(item);
    subject_->setEditText(item < 0 ? toQString(own.formula) : subject_->itemText(item));
    followSubject();
    when_->setCurrentIndex(std::max(0, when_->findData(static_cast<int>(own.when))));
    text_->setText(toQString(own.text));
    Unit unit = Unit::None;
    try {
        unit = unitOf(model, own);
    } catch (const InputError&) {
        unit = Unit::None; // it is refused again when it is read
    }
    atLeast_->setText(own.atLeast ? goalValueText(*own.atLeast, unit, own) : QString());
    atMost_->setText(own.atMost ? goalValueText(*own.atMost, unit, own) : QString());
    connect(body_, &QComboBox::activated, this, &ConditionRow::followBody);
    connect(subject_, &QComboBox::editTextChanged, this, &ConditionRow::followSubject);
}

void ConditionRow::followBody() {
    const QString last = subject_->currentText();
    const QString id = body_->currentData().toString();
    subject_->clear();
    for (std::size_t i = 0; i < kEventTypeCount; ++i) {
        if (const auto type = static_cast<EventType>(i); canHappen(type, model_.scene)) {
            subject_->addItem(headlineOf(type));
            subject_->setItemData(subject_->count() - 1, static_cast<int>(i), kEventRole);
        }
    }
    subject_->insertSeparator(subject_->count());
    subject_->addItem(tr("Time"), QStringLiteral("t"));
    if (const std::optional<std::size_t> body = findWord(id.toStdString(), bodyIds(model_.scene))) {
        for (const Channel& channel : bodyChannels(model_.scene.specOf(*body).kind(), *body)) {
            subject_->addItem(translated(channel.info.label), id + u'.' + toQString(channel.info.key));
        }
    }
    subject_->setCurrentIndex(std::max(0, subject_->findText(last)));
}

Condition ConditionRow::subject() const {
    Condition own{.body = body_->currentData().toString().toStdString()};
    const int item = subject_->findText(subject_->currentText());
    if (const QVariant event = subject_->itemData(item, kEventRole); event.isValid()) {
        own.event = static_cast<EventType>(event.toInt());
    } else {
        own.formula = (item < 0 ? subject_->currentText().trimmed() : subject_->itemData(item).toString())
                          .toStdString();
    }
    return own;
}

void ConditionRow::followSubject() {
    const bool event = subject().event.has_value();
    const QVariant last = when_->currentData();
    when_->clear();
    for (const When when : event
                               ? std::vector{When::Ever, When::Never}
                               : std::vector{When::Start, When::End, When::Always, When::Ever, When::Never}) {
        when_->addItem(phraseFor(when), static_cast<int>(when));
    }
    when_->setCurrentIndex(std::max(0, when_->findData(last)));
    atLeast_->setEnabled(!event);
    atMost_->setEnabled(!event);
}

Condition ConditionRow::condition() const {
    Condition own = subject();
    own.body = own.formula.starts_with(own.body + '.') ? "" : own.body; // the formula says it
    own.when = static_cast<When>(when_->currentData().toInt());
    const Field bound{{.key = "bound",
                       .label = "A bound",
                       .unit = own.event || own.formula.empty() ? Unit::None : unitOf(model_, own),
                       .limits = {-1e15, 1e15}}};
    QStringList words{body_->currentText() + u':', subject_->currentText().toLower()};
    for (const auto& [box, value] : {std::pair{atLeast_, &own.atLeast}, {atMost_, &own.atMost}}) {
        if (!own.event && !box->text().trimmed().isEmpty()) {
            *value = std::get<double>(typedValue(bound, box->text()));
            words << box->placeholderText() << goalValueText(**value, bound.parameter.unit, own);
        }
    }
    if (!own.event || own.when == When::Never) {
        words << u'(' + when_->currentText() + u')';
    }
    own.text = (text_->text().trimmed().isEmpty() ? words.join(u' ') : text_->text().trimmed()).toStdString();
    validate(own);
    return own;
}

} // namespace trackyard::ui
