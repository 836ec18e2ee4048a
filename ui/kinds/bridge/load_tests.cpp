#include "ui/kinds/bridge/load_tests.h"

#include "core/quantity.h"
#include "io/json_fields.h"
#include "kinds/bridge/edits.h"
#include "kinds/bridge/survey.h"
#include "kinds/bridge/topology.h"
#include "ui/kinds/bridge/marks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace trackyard::ui {
namespace {

constexpr QSize kSketchSize(120, 34);

QString failureText(const bridge::Structure& structure, const bridge::LoadTest& test) {
    if (!test.failure) {
        return LoadTests::tr("No member broke: the whole bridge folded.");
    }
    const bridge::Element& element = structure.elements[test.failure->member];
    const std::array texts{
        LoadTests::tr("%1, now selected, went first: it snapped at %2."),
        LoadTests::tr("%1, now selected, went first: it was crushed at %2."),
        LoadTests::tr("%1, now selected, went first: it buckled at its Euler load of %2.")};
    return texts.at(static_cast<std::size_t>(element.failureUnder(test.failure->force)))
        .arg(LoadTests::tr("Member %1").arg(toQString(structure.spec.members[test.failure->member].id)),
             forceText(element.limitFor(test.failure->force)));
}

/// The member that went first, and then those within 1% of going: in a symmetric bridge, its twin. Making
/// just one of them stronger gains nothing.
std::vector<std::size_t> weakestMembers(const bridge::Structure& structure, const bridge::LoadTest& test,
                                        double gravity) {
    if (!test.failure) {
        return {};
    }
    std::vector<std::size_t> members{test.failure->member};
    const auto rest = settle(structure, {.gravity = gravity, .extra = {{test.node, {0, -test.load}}}});
    for (std::size_t i = 0; rest && i < structure.elements.size(); ++i) {
        if (i != members.front() &&
            structure.elements[i].utilisation(structure.forceIn(i, rest->positions)) > 0.99) {
            members.push_back(i);
        }
    }
    return members;
}

QString twinsText(const bridge::Spec& spec, std::span<const std::size_t> weakest) {
    if (weakest.size() == 2) {
        return LoadTests::tr(" %1 was as close to going, and is selected too.")
            .arg(toQString(spec.members[weakest[1]].id));
    }
    return weakest.size() < 2 ? QString()
                              : LoadTests::tr(" %1 others were as close to going, and are selected too.")
                                    .arg(weakest.size() - 1);
}

QString scoreText(double efficiency) {
    return quantity(efficiency, efficiency < 100 ? 1 : 0, Unit::None);
}

/// A thicker member gets a heavier line, and the one that went first a red one.
QPixmap sketchOf(const bridge::Spec& design, const QString& firstToGo, double pixelRatio) {
    Box bounds;
    for (const bridge::Node& node : design.nodes) {
        bounds.add({node.at.x, node.at.y, 0});
    }
    const Vec3 size = bounds.high - bounds.low;
    const double scale =
        std::min((kSketchSize.width() - 6) / (size.x + 1e-9), (kSketchSize.height() - 6) / (size.y + 1e-9));
    const auto pixelOf = [&](std::size_t node) {
        const Vec2 at = design.nodes[node].at;
        return QRectF({}, kSketchSize).center() +
               scale * QPointF(at.x - bounds.centre().x, bounds.centre().y - at.y);
    };
    QPixmap sketch(kSketchSize * pixelRatio);
    sketch.setDevicePixelRatio(pixelRatio);
    sketch.fill(theme().panel);
    QPainter painter(&sketch);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto ends = endsOf(design);
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const bridge::Member& member = design.members[i];
        painter.setPen(QPen(toQString(member.id) == firstToGo ? theme().bad : theme().text,
                            std::clamp(2 * scale * std::sqrt(member.area), 0.7, 4.0)));
        const auto [from, to] = ends[i];
        painter.drawLine(pixelOf(from), pixelOf(to));
    }
    return sketch;
}

} // namespace

LoadTests::LoadTests(Document& document, RunPreview& preview, QWidget* parent)
    : QDialog(parent), document_(document), preview_(preview), result_(newLabel()), table_(new QTreeWidget),
      bringBack_(new QPushButton(tr("&Bring Back This Design"))),
      watch_(new QPushButton(tr("Hang a Little More and &Watch"))) {
    setObjectName(QStringLiteral("loadTests"));
    setWindowTitle(tr("Load to Failure"));
    resize(660, 360);
    result_->setWordWrap(true);
    table_->setAccessibleName(tr("Designs tried"));
    table_->setHeaderLabels(
        {tr("Design"), tr("Own mass"), tr("Held"), tr("Load over mass"), tr("First to go")});
    table_->setRootIsDecorated(false);
    table_->setIconSize(kSketchSize);
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    table_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    bringBack_->setObjectName(QStringLiteral("bringBack"));

    watch_->setObjectName(QStringLiteral("watchFailure"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(watch_, QDialogButtonBox::ActionRole);
    buttons->addButton(bringBack_, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(result_);
    layout->addWidget(table_, 1);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(watch_, &QPushButton::clicked, this, &LoadTests::watch);
    connect(bringBack_, &QPushButton::clicked, this, &LoadTests::bringBack);
    connect(table_, &QTreeWidget::itemDoubleClicked, bringBack_, &QPushButton::click);
    connect(table_, &QTreeWidget::currentItemChanged, this,
            [this] { bringBack_->setEnabled(std::cmp_not_equal(table_->currentIndex().row(), latest_)); });
    connect(&document, &Document::opened, this, [this] {
        reject();
        table_->clear();
        attempts_.clear();
    });
    document.work().add(
        {"load_tests", [this](const Scene& /*scene*/) { return write(); },
         [this](const JsonNode& node, const std::shared_ptr<const Model>& /*model*/) { return read(node); }});
}

Fields LoadTests::fieldsOf(Attempt& attempt) {
    constexpr Interval kAny{0, 1e18};
    return {wholeField(attempt.node, "node", static_cast<double>(attempt.design.nodes.size()) - 1),
            numberField(attempt.load, {.key = "load", .limits = kAny}),
            numberField(attempt.ownMass, {.key = "mass", .limits = kAny}),
            numberField(attempt.efficiency, {.key = "score", .limits = kAny}),
            idField(attempt.firstToGo, {"member"})};
}

std::string LoadTests::write() const {
    JsonParts items;
    for (Attempt attempt : attempts_) {
        StructureSpec design(attempt.design);
        JsonParts members;
        addMembers(members, fieldsOf(attempt));
        members.push_back(jsonMember("design", design.kind().write(design)));
        items.push_back(objectOnLines(members));
    }
    return items.empty() ? std::string() : objectOnLines({jsonMember("tried", listOnLines(items))});
}

WorkKeeper::Restore LoadTests::read(const JsonNode& node) {
    std::vector<Attempt> attempts;
    readFields(node, {}, {"tried"});
    readList(node, "tried", kMostValues, [&](const JsonNode& item) {
        const JsonNode* design = item.find("design");
        if (design == nullptr) {
            throw InputError("design is missing; expected the bridge that was tested");
        }
        Attempt& attempt = attempts.emplace_back();
        under("design", [&] {
            StructureSpec spec = bridge::Spec::kind().read(*design);
            spec.kind().checkSpec(spec);
            attempt.design = spec.as<bridge::Spec>();
            endsOf(attempt.design); // so that it can be drawn
        });
        readFields(item, fieldsOf(attempt), {"design"});
    });
    return [this, attempts] {
        std::ranges::for_each(attempts, [this](const Attempt& attempt) { note(attempt); });
    };
}

void LoadTests::review() {
    result_->setText(attempts_.empty() ? tr("No design has been loaded to failure yet.")
                                       : tr("These designs have been loaded to failure."));
    watch_->hide();
    latest_ = attempts_.size();
    bringBack_->setEnabled(!attempts_.empty());
    open();
}

void LoadTests::test() {
    preview_.goBack();
    const edit::Draft draft = document_.committed();
    if (!draft.selection.parts) {
        return;
    }
    const edit::Parts& parts = *draft.selection.parts;
    const edit::Survey survey = edit::surveyOf(draft.scene, parts.bridge, 0);
    if (survey.fault) {
        showProblem(parentWidget(), tr("This bridge cannot be tested yet."), sentence(survey.fault->message));
        return;
    }
    const bridge::Structure& structure = *survey.structure;
    const bridge::LoadTest test =
        loadToFailure(structure, draft.scene.world.gravity,
                      parts.nodes.size() == 1 && parts.members.empty() ? parts.nodes.front() : survey.middle);
    const QString place = test.node == survey.middle
                              ? tr("mid-span")
                              : tr("joint %1").arg(toQString(structure.spec.nodes[test.node].id));
    if (std::isinf(test.load)) {
        showNews(parentWidget(),
                 tr("A load at %1 goes straight into a support. Select a joint that is free.").arg(place));
        return;
    }
    edit::Selection selection = draft.selection;
    const std::vector<std::size_t> weakest = weakestMembers(structure, test, draft.scene.world.gravity);
    selection.parts = edit::Parts{parts.bridge, {}, weakest};
    std::ranges::sort(selection.parts->members);
    document_.select(selection);
    if (test.load == 0) {
        showNews(
            parentWidget(),
            tr("It does not hold even itself and what hangs on it. %1").arg(failureText(structure, test)));
        return;
    }
    const double standard = Environment().gravity;
    const bool laden =
        !structure.loaded.empty() ||
        std::ranges::any_of(structure.spec.nodes, [](const bridge::Node& own) { return own.mass > 0; });
    const Attempt attempt{edit::openBridge(draft),
                          test.node,
                          test.load,
                          structure.ownMass,
                          test.efficiency(structure, standard),
                          test.failure ? structure.spec.members[test.failure->member].id : ""};
    result_->setText(
        tr("It held %1 at %2, the weight of %3. Its own mass is %4, so load over mass is %5.\n%6")
            .arg(laden ? tr("a further %1").arg(forceText(test.load)) : forceText(test.load), place,
                 massText(test.load / standard), massText(attempt.ownMass), scoreText(attempt.efficiency),
                 failureText(structure, test) + twinsText(structure.spec, weakest)));
    note(attempt);
    document_.noteWork();
    watch_->show();
    const QRect frame = parentWidget()->window()->geometry();
    move(frame.center().x() - width() / 2, frame.top()); // clear of the drawing, which shows the member
    open();
}

void LoadTests::note(const Attempt& attempt) {
    const QString firstToGo = toQString(attempt.firstToGo);
    const auto isIt = [&](const Attempt& other) {
        return other.design == attempt.design && other.node == attempt.node && other.load == attempt.load;
    };
    latest_ = static_cast<std::size_t>(std::ranges::find_if(attempts_, isIt) - attempts_.begin());
    if (latest_ == attempts_.size()) {
        attempts_.push_back(attempt);
        auto* row = new QTreeWidgetItem(table_, {QString::number(attempts_.size()),
                                                 massText(attempt.ownMass),
                                                 forceText(attempt.load),
                                                 {},
                                                 firstToGo});
        row->setIcon(0, sketchOf(attempt.design, firstToGo, devicePixelRatioF()));
    }
    const double best = std::ranges::max_element(attempts_, {}, &Attempt::efficiency)->efficiency;
    for (std::size_t i = 0; i < attempts_.size(); ++i) {
        const QString score = scoreText(attempts_[i].efficiency);
        table_->topLevelItem(static_cast<int>(i))
            ->setText(3, attempts_[i].efficiency == best && attempts_.size() > 1 ? tr("%1  ★ best").arg(score)
                                                                                 : score);
    }
    table_->setCurrentItem(table_->topLevelItem(static_cast<int>(latest_)));
    bringBack_->setEnabled(false);
}

void LoadTests::watch() {
    accept();
    const Attempt& attempt = attempts_.at(latest_);
    if (edit::Draft draft = document_.committed();
        draft.selection.parts && edit::openBridge(draft) == attempt.design) {
        const double mass = tidied(1.02 * attempt.load / std::max(draft.scene.world.gravity, 1e-3));
        edit::openBridge(draft).nodes[attempt.node].mass += mass;
        preview_.start(draft.scene, tr("the bridge with %1 hung on").arg(massText(mass)));
    }
}

void LoadTests::bringBack() {
    accept();
    if (const int row = table_->currentIndex().row(); row >= 0 && document_.committed().selection.parts) {
        document_.edit(tr("Bring Back a Design"), [&](edit::Draft& draft) {
            edit::setDesign(draft, attempts_.at(static_cast<std::size_t>(row)).design);
        });
    }
}

} // namespace trackyard::ui
