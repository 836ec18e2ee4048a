#include "ui/track_editor/plan_panel.h"

#include "edit/plan_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/field_form.h"
#include "ui/widgets/wording.h"
#include <QPushButton>
#include <QVBoxLayout>

namespace trackyard::ui {

PlanPanel::PlanPanel(Document& document, const QList<QAction*>& views)
    : document_(document), heading_(newLabel()), help_(newLabel({}, Tone::Muted)) {
    auto* buttons = new QHBoxLayout;
    for (QAction* action : views) {
        buttons->addWidget(newButton(action));
    }
    auto* sameWidth = new QPushButton(tr("This Width Everywhere"));
    sameWidth_ = sameWidth;
    connect(sameWidth, &QPushButton::clicked, this, [this] {
        document_.edit(tr("Change the Width"), [](edit::Draft& draft) {
            CurveSpec& curve = *draft.track().curve;
            curve.widths.assign(curve.plan.size(),
                                edit::widthAtPoint(draft.track(), edit::selectedPoint(draft).value()));
        });
    });
    heading_->setFont(scaledFont(font(), 1, QFont::Bold));
    help_->setWordWrap(true);
    help_->setAlignment(Qt::AlignTop);
    help_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 2, 2);
    layout->addLayout(buttons);
    layout->addWidget(heading_);
    layout->addWidget(sameWidth_);
    layout->addWidget(help_, 1);
    connect(&document, &Document::changed, this, &PlanPanel::refresh);
    refresh();
}

void PlanPanel::refresh() {
    if (!edit::hasPlan(document_.draft())) {
        return;
    }
    edit::Draft draft = document_.draft();
    const std::optional<std::size_t> point = edit::selectedPoint(draft);
    if (point && form_ == nullptr) {
        form_ = new FieldForm(
            edit::pointForm(draft).fields(draft), [this](const Parameter& parameter, const Value& value) {
                document_.apply(tr("Change %1").arg(translated(parameter.label)), [&](edit::Draft& next) {
                    if (edit::selectedPoint(next)) {
                        edit::pointForm(next).set(next, std::string(parameter.key), value);
                    }
                });
            });
        connect(form_, &FieldForm::slideBegan, &document_, &Document::beginSlide);
        connect(form_, &FieldForm::slideEnded, &document_, &Document::endSlide);
        static_cast<QBoxLayout*>(layout())->insertWidget(2, form_);
    }
    if (point) {
        form_->showValues(edit::pointForm(draft).fields(draft));
        heading_->setText(tr("Point %1 of %2").arg(*point + 1).arg(draft.track().curve->plan.size()));
    }
    for (QWidget* own : std::initializer_list<QWidget*>{heading_, form_, sameWidth_}) {
        if (own != nullptr) {
            own->setVisible(point.has_value());
        }
    }
    const QString shaping = tr("In the plan, drag a point to move it, or one of its squares to widen the "
                               "road. In the profile, drag it "
                               "up or down. Double-click the road to add a point.");
    const QString drawing =
        tr("Click in the plan to lead the road on. Click its first point to close the circuit.");
    const QString first = draft.track().closed() ? shaping : drawing;
    help_->setText(point || draft.track().closed() ? first : first + QStringLiteral("\n\n") + shaping);
}

} // namespace trackyard::ui
