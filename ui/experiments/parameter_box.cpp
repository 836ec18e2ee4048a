#include "ui/experiments/parameter_box.h"

#include "core/input_error.h"
#include "core/quantity.h"
#include "edit/drawing.h"
#include "edit/sections.h"
#include "experiment/sweep.h"
#include "ui/experiments/page.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/typing.h"
#include "ui/widgets/wording.h"
#include "world/scene_path.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace trackyard::ui {
namespace {

/// Any other is reached by a right click on it, or by typing its path.
constexpr std::size_t kMostListed = 1200;
constexpr int kListWidth = 340; ///< px

void makeNarrow(QComboBox& box, const char* name, const QString& label) {
    box.setObjectName(QLatin1String(name));
    box.setAccessibleName(label);
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box.setMinimumWidth(60);
    box.setMaxVisibleItems(18);
    box.view()->setMinimumWidth(kListWidth / 2);
}

QList<std::pair<QString, QString>> numbersOf(Scene scene) {
    constexpr std::array<std::string_view, 4> kDull{"lane", "number", "duration", "lanes"};
    QList<std::pair<QString, QString>> items;
    const std::vector<std::string> paths = parameterPaths(scene);
    for (const std::string& path : std::span(paths).first(std::min(paths.size(), kMostListed))) {
        const Field field = fieldAt(scene, path);
        const Value value = field.get();
        if (const auto* point = std::get_if<std::vector<double>>(&value);
            point != nullptr && (field.type == ValueType::Point2 || field.type == ValueType::Point3)) {
            for (std::size_t i = 0; i < point->size(); ++i) {
                const std::string part = path + '.' + std::to_string(i);
                items.emplace_back(labelOf(scene, part, field.parameter), toQString(part));
            }
        } else if ((field.type == ValueType::Number || field.type == ValueType::Integer) &&
                   !findWord(field.parameter.key, kDull)) {
            items.emplace_back(labelOf(scene, path, field.parameter), toQString(path));
        }
    }
    return items;
}

/// A start may be anywhere on its ramp. Most else is tried from a quarter to four times what it is.
Interval usualRange(const Scene& scene, const std::string& path, const experiment::Variable& variable) {
    const auto rider = riderOfPath(scene, path);
    const TrackSpec* track = rider ? &scene.tracks[trackOf(scene.riders[*rider], scene)] : nullptr;
    const double value = variable.value.value_or(0);
    Interval range = value == 0 ? Interval{0, 1}
                                : Interval{std::min(value / 4, 4 * value), std::max(value / 4, 4 * value)};
    if (track != nullptr && variable.parameter.key == "s") {
        const edit::Drawing drawing(*track, edit::View::Plan);
        const std::optional<edit::PieceRange> ramp = edit::startingRamp(*track);
        range = {0,
                 std::floor(100 * (ramp ? drawing.layout()[ramp->end - 1].s : drawing.length() / 2)) / 100};
    } else if (track != nullptr && variable.parameter.key == "speed") {
        range = {0, 5 * std::sqrt(scaleOf(track->surface).pieceScale)};
    } else if (rider && variable.parameter.key == "payload") { // which may be up to the car's own mass
        range = {0, experiment::variableAt(scene, scene.riders[*rider].id + ".mass").value.value_or(0)};
    } else if (variable.parameter.unit == Unit::Degree && value != 0) {
        range = {std::min(value / 2, 1.5 * value), std::max(value / 2, 1.5 * value)};
    }
    const auto fitted = [&](double end) {
        return std::clamp(variable.whole ? std::round(end) : end, variable.parameter.limits.least,
                          variable.parameter.limits.most);
    };
    return {fitted(range.least), fitted(range.most)};
}

} // namespace

QComboBox* newChoiceBox(const char* name, const QString& label) {
    auto* box = new QComboBox;
    makeNarrow(*box, name, label);
    return box;
}

void refill(QComboBox& box, const QList<std::pair<QString, QString>>& items, const QString& otherwise) {
    const QSignalBlocker blocker(box);
    const QVariant chosen = box.currentData();
    box.clear();
    for (const auto& [text, key] : items) {
        box.addItem(text, key);
    }
    const int kept = chosen.isValid() ? box.findData(chosen) : -1;
    box.setCurrentIndex(kept >= 0 ? kept : std::max(0, box.findData(otherwise)));
}

QList<std::pair<QString, QString>> bodyItems(const Scene& scene, bool withBridges) {
    QList<std::pair<QString, QString>> items;
    for (const Rider& rider : scene.riders) {
        items.emplace_back(nameOf(rider), toQString(rider.id));
    }
    for (const StructureSpec& spec :
         withBridges ? std::span(scene.bridges) : std::span<const StructureSpec>()) {
        items.emplace_back(ParameterBox::tr("Bridge %1").arg(toQString(spec.id())), toQString(spec.id()));
    }
    return items;
}

/// Of the vehicle that a path such as train.vehicles.1.mass leads through.
QString stockName(Scene scene, Words keys) {
    const Rider& rider = scene.riders[findId(keys[0], idsOf(scene.riders), "rider")];
    const auto index = static_cast<std::size_t>(parseNumber(keys[2]).value_or(0));
    const Value named = fieldAt(scene, rider.id + ".vehicles." + std::string(keys[2]) + ".name").get();
    const std::string name = std::holds_alternative<std::string>(named) ? toText(named) : "";
    return QStringLiteral("%1. %2").arg(QString::number(index + 1),
                                        name.empty() ? nameOf(rider) : toQString(name).simplified());
}

QString labelOf(const Scene& scene, const std::string& path, const Parameter& parameter) {
    const std::vector<std::string_view> keys = split(path, '.');
    QString owner = keys[0] == "world" ? ParameterBox::tr("World") : toQString(keys[0]);
    QString label = translated(parameter.label);
    const std::optional<double> number = parseNumber(keys.back());
    if (number && *number < static_cast<double>(parameter.axes.size())) {
        label += u' ' + toQString(parameter.axes.substr(static_cast<std::size_t>(*number), 1));
    }
    if (const auto rider = findWord(keys[0], idsOf(scene.riders))) {
        owner = nameOf(scene.riders[*rider]);
    }
    const auto track = findWord(keys[0], idsOf(scene.tracks));
    if (keys.size() > 3 && track && keys[1] == "pieces") {
        const auto piece = static_cast<std::size_t>(parseNumber(keys[2]).value_or(0));
        const QString name =
            QStringLiteral("%1. %2").arg(piece + 1).arg(pieceName(scene.tracks[*track], piece));
        owner = scene.tracks.size() > 1 ? owner + u' ' + name : name;
    } else if (keys.size() > 3 && keys[1] == "vehicles") {
        owner = stockName(scene, keys);
    } else if (keys.size() > (number ? 3U : 2U)) { // such as engine, start, or a member's id
        owner += u' ' + toQString(keys[keys.size() - (number ? 3 : 2)]);
    }
    return QStringLiteral("%1: %2").arg(owner, label);
}

std::string usualPath(const Scene& scene) {
    if (scene.riders.empty()) {
        return "world.gravity";
    }
    const Rider& rider = scene.riders[findWord(scene.watch, idsOf(scene.riders)).value_or(0)];
    if (scene.bridges.empty() || rider.vehicle.can(Ability::Couples)) {
        return rider.id + '.' + rider.vehicle.spec.kind().usualKeys(rider).limit;
    }
    const Rider& heaviest = *std::ranges::max_element(scene.riders, {}, [](Rider own) {
        const Fields table = fields(own.vehicle);
        return findWord("mass", keysOf(table)) ? findField(table, "mass").get() : Value();
    });
    return heaviest.id + '.' + heaviest.vehicle.spec.kind().usualKeys(heaviest).load;
}

ParameterBox::ParameterBox(const char* name, Presence presence) : presence_(presence) {
    makeNarrow(*this, name, tr("Parameter"));
    setEditable(true);
    setInsertPolicy(NoInsert);
    setToolTip(tr("Choose one, type a part of its name, or right-click it in Properties"));
    lineEdit()->setPlaceholderText(presence == Presence::Optional ? tr("none") : QString());
    view()->setMinimumWidth(kListWidth);
    completer()->setFilterMode(Qt::MatchContains);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->popup()->setMinimumWidth(kListWidth);
}

void ParameterBox::offer(const Scene& scene, const std::string& otherwise) {
    const std::string last = path();
    QList<std::pair<QString, QString>> items = numbersOf(scene);
    if (presence_ == Presence::Optional) {
        items.prepend({QString(), QString()});
    }
    clear();
    if (scene.tracks.empty() && scene.bridges.empty()) { // so that the next scene gets its own usual choice
        return;
    }
    refill(*this, items, toQString(otherwise));
    try {
        choose(scene, last);
    } catch (const InputError&) {
        return; // it has gone
    }
}

void ParameterBox::choose(const Scene& scene, const std::string& path) {
    const Parameter parameter = experiment::variableAt(scene, path).parameter;
    if (findData(toQString(path)) < 0) {
        addItem(labelOf(scene, path, parameter), toQString(path));
    }
    setCurrentIndex(findData(toQString(path)));
}

std::string ParameterBox::path() const {
    const int item = currentText() == itemText(currentIndex()) ? currentIndex() : findText(currentText());
    return (item >= 0 ? itemData(item).toString() : currentText().trimmed()).toStdString();
}

RangeEditor::RangeEditor(const char* name, Presence presence, QObject* parent)
    : QObject(parent), box_(new ParameterBox(name, presence)), from_(new QLineEdit), to_(new QLineEdit) {
    from_->setObjectName(box_->objectName() + QStringLiteral("From"));
    to_->setObjectName(box_->objectName() + QStringLiteral("To"));
    from_->setAccessibleName(tr("From"));
    to_->setAccessibleName(tr("To"));
    connect(box_, &QComboBox::activated, this, &RangeEditor::suggest);
    connect(box_->lineEdit(), &QLineEdit::editingFinished, this, &RangeEditor::suggest);
}

QWidget* RangeEditor::newEnds(bool counted) {
    QWidget* row = rowOf({from_, newLabel(tr("to")), to_});
    if (counted) {
        count_ = new QSpinBox;
        count_->setObjectName(box_->objectName() + QStringLiteral("Count"));
        count_->setAccessibleName(tr("How many values"));
        count_->setToolTip(count_->accessibleName());
        count_->setPrefix(tr("× "));
        count_->setRange(2, static_cast<int>(experiment::kMostSweepRuns));
        count_->setValue(25);
        count_->setButtonSymbols(QSpinBox::NoButtons);
        row->layout()->addWidget(count_);
    }
    return row;
}

void RangeEditor::offer(const Scene& scene, const std::string& otherwise) {
    scene_ = scene;
    box_->offer(scene, otherwise);
    suggest();
}

void RangeEditor::choose(const std::string& path) {
    box_->choose(scene_, path);
    suggest();
}

void RangeEditor::suggest() {
    const std::string path = box_->path();
    if (std::exchange(suggestedFor_, path) == path) {
        return;
    }
    try {
        const experiment::Variable variable = experiment::variableAt(scene_, path);
        const Interval ends = usualRange(scene_, path, variable);
        from_->setText(valueText(ends.least, variable.parameter, 4));
        to_->setText(valueText(ends.most, variable.parameter, 4));
    } catch (const InputError&) {
        from_->clear();
        to_->clear();
    }
}

void RangeEditor::setEnds(Interval ends) {
    const Parameter parameter = experiment::variableAt(scene_, box_->path()).parameter;
    from_->setText(valueText(ends.least, parameter));
    to_->setText(valueText(ends.most, parameter));
}

std::optional<experiment::Range> RangeEditor::range() const {
    const std::string path = box_->path();
    if (path.empty()) {
        return std::nullopt;
    }
    const experiment::Variable variable = experiment::variableAt(scene_, path);
    const auto end = [&](const QLineEdit* box) {
        return std::get<double>(typedValue({variable.parameter}, box->text(), variable.value.value_or(0)));
    };
    return experiment::Range{path, end(from_), end(to_), count_ != nullptr ? count_->value() : 2};
}

} // namespace trackyard::ui
