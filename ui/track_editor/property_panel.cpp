#include "ui/track_editor/property_panel.h"

#include "edit/crossing_edits.h"
#include "ui/panels/rider_items.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/field_form.h"
#include "ui/widgets/wording.h"
#include "world/topic.h"

#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace trackyard::ui {

namespace {

QString riderWord(const edit::Draft& draft) {
    const std::optional<std::size_t> rider = edit::predictedRider(draft);
    const auto* leader = dynamic_cast<const RiderKind*>(&leadingKind(draft.scene));
    return uiOf(rider ? draft.scene.riders[*rider].vehicle.spec.kind()
                      : *(leader != nullptr ? leader : riderKinds().front()))
        .noun();
}

} // namespace

PropertyPanel::PropertyPanel(Document& document, QAction* keep)
    : document_(document), subjects_(new QTabBar), riderRow_(new QWidget), riders_(newRiderBox(tr("Car"))),
      scroller_(new QScrollArea) {
    subjects_->setObjectName(QStringLiteral("subjects"));
    subjects_->setAccessibleName(tr("Properties of"));
    subjects_->setDocumentMode(true);
    subjects_->setUsesScrollButtons(false);
    for (const QString& name : {tr("Piece"), tr("Car"), tr("Track"), tr("World")}) {
        subjects_->addTab(name);
    }
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(subjects_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 2, 0);
    layout->setSpacing(4);
    layout->addWidget(subjects_);
    auto* row = new QHBoxLayout(riderRow_);
    row->setContentsMargins(0, 0, 4, 0);
    row->addWidget(riders_, 1);
    row->addWidget(newButton(keep));
    layout->addWidget(riderRow_);
    layout->addWidget(scroller_, 1);

    connect(subjects_, &QTabBar::currentChanged, this, [this](int tab) {
        edit::Selection selection = document_.committed().selection;
        selection.subject = static_cast<edit::Subject>(tab);
        selection.rider = edit::predictedRider(document_.committed());
        document_.select(selection);
    });
    connect(riders_, &QComboBox::activated, this, [this](int item) {
        const Scene& scene = document_.committed().scene;
        const auto rider = static_cast<std::size_t>(item);
        document_.select(
            {.track = trackOf(scene.riders[rider], scene), .rider = rider, .subject = edit::Subject::Rider});
    });
    connect(&document, &Document::opened, this, [this] { selection_.reset(); });
    connect(&document, &Document::changed, this, &PropertyPanel::refresh);
}

void PropertyPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PropertyPanel::refresh() {
    // A handle's values are shown as it moves. Pieces in the air are not, for that would rebuild the forms at
    // each joint.
    if (!isVisible() || document_.draft().selection != document_.committed().selection) {
        return;
    }
    edit::Draft draft = document_.draft();
    const QSignalBlocker blocker(subjects_);
    subjects_->setCurrentIndex(static_cast<int>(draft.selection.subject));
    subjects_->setTabText(static_cast<int>(edit::Subject::Pieces),
                          draft.selection.parts ? tr("Bridge") : tr("Piece"));
    subjects_->setTabText(static_cast<int>(edit::Subject::Rider), riderWord(draft));
    riderRow_->setVisible(draft.selection.subject == edit::Subject::Rider && !draft.scene.riders.empty());
    if (!riderRow_->isHidden() && !document_.dragging()) {
        fillRiderBox(*riders_, {}, draft.scene);
        riders_->setCurrentIndex(draft.selection.rider ? static_cast<int>(*draft.selection.rider) : -1);
    }
    groups_ = propertyGroups(draft, detail_);
    QStringList outline;
    for (const FormGroup& group : groups_) {
        std::ranges::transform(keysOf(group.form.fields(draft)), std::back_inserter(outline << group.heading),
                               toQString);
    }
    if (std::exchange(outline_, outline) != outline || draft.selection != selection_) {
        selection_ = draft.selection;
        rebuild(draft);
    }
    for (std::size_t i = 0; i < forms_.size(); ++i) {
        forms_[i]->showValues(groups_[i].form.fields(draft));
    }
}

void PropertyPanel::rebuild(edit::Draft& draft) {
    for (FieldForm* form : std::exchange(forms_, {})) {
        form->retire();
    }
    if (QWidget* old = scroller_->takeWidget()) {
        old->deleteLater(); // one of its boxes may be the caller
    }
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 2, 4, 4);
    for (const FormGroup& group : groups_) {
        if (!group.heading.isEmpty()) {
            QLabel* label = newLabel(group.heading);
            label->setFont(scaledFont(font(), 1, QFont::Bold));
            layout->addWidget(label);
        }
        // The form is looked up when it is used, since its path follows the ids.
        forms_.push_back(
            new FieldForm(group.form.fields(draft),
                          [this, i = forms_.size()](const Parameter& parameter, const Value& value) {
                              document_.apply(tr("Change %1").arg(translated(parameter.label)),
                                              [&, form = groups_[i].form](edit::Draft& next) {
                                                  form.set(next, std::string(parameter.key), value);
                                              });
                          }));
        layout->addWidget(forms_.back());
        if (group.extra && findWord(group.extraUnder, keysOf(group.form.fields(draft)))) {
            forms_.back()->addUnder(group.extraUnder, group.extra(document_), FieldForm::Width::Whole);
        }
        connect(forms_.back(), &FieldForm::slideBegan, &document_, &Document::beginSlide);
        connect(forms_.back(), &FieldForm::slideEnded, &document_, &Document::endSlide);
        connect(forms_.back(), &FieldForm::menuWanted, this,
                [this, i = forms_.size() - 1](const std::string& key, QMenu* menu) {
                    emit menuWanted(groups_[i].form.pathOf(key), menu);
                });
    }
    for (const std::size_t piece : shownPieces(draft.selection)) {
        if (const auto* crossing = std::get_if<Crossing>(&draft.track().pieces[piece].shape)) {
            auto* button = new QPushButton(tr("Draw This Bridge"));
            connect(button, &QPushButton::clicked, this, [this, bridge = crossing->deck] {
                document_.select(edit::selectingBridge(document_.committed(), bridge));
            });
            layout->addWidget(button);
        }
    }
    auto* more = new QCheckBox(tr("Show every value"));
    more->setObjectName(QStringLiteral("everyValue"));
    more->setChecked(detail_ == Detail::All);
    connect(more, &QCheckBox::clicked, this, [this](bool all) {
        detail_ = all ? Detail::All : Detail::Usual;
        refresh();
    });
    layout->addWidget(more);
    more->setVisible(!groups_.empty());
    QLabel* label = newLabel(propertyNote(draft), Tone::Muted);
    label->setWordWrap(true);
    layout->addWidget(label);
    layout->addStretch();
    scroller_->setWidget(page);
    QWidget* previous = riders_;
    for (QWidget* control : page->findChildren<QWidget*>()) {
        if (control->focusPolicy() != Qt::NoFocus && control->window() == window()) {
            setTabOrder(std::exchange(previous, control), control);
        }
    }
}

} // namespace trackyard::ui
