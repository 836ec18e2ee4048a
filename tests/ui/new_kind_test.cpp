// A kind of rider that only this file knows. It is the worked example for docs/architecture.md.

#include "tests/ui/app.h"
#include "tests/ui/suite.h"
#include "ui/graphs/graph_panel.h"
#include "ui/viewport/rider_drawable.h"
#include "world/kind_of.h"

#include <QLineEdit>
#include <QTabBar>

/// It creeps along its track at its own pace, whatever the slope.
namespace trackyard::snail {
namespace {

struct Spec {
    double pace = 0.1; ///< m/s

    static const RiderKind& kind();
    friend bool operator==(const Spec&, const Spec&) = default;
};

struct State {
    Spec spec;
    Location location;
    double slime = 0; ///< m
    Result result;
};

Fields fields(Spec& spec) {
    return {numberField(spec.pace, {"pace", "Pace", "How fast it creeps.", Unit::MetrePerSecond, {0, 10}})};
}

State start(const Spec& spec, const StartingPoint& point) {
    return {spec, point.location};
}
void retune(State& snail, const Spec& spec) {
    snail.spec = spec;
}
StepHealth step(State& snail, StepContext& context) {
    snail.location = context.around.surfaces.ahead(snail.location, kStep * snail.spec.pace);
    snail.slime += kStep * snail.spec.pace;
    return StepHealth::Sound;
}

double mass(const State& /*snail*/) {
    return 0.01;
}
Kinematics kinematics(const State& snail, const Surroundings& around) {
    const Frame pose = around.surfaces.centre(snail.location).frame;
    return {pose, snail.spec.pace * pose.tangent, snail.location, snail.spec.pace};
}
double normalAcceleration(const State& /*snail*/, const Surroundings& around) {
    return around.environment.gravity;
}
Energy energy(const State& snail, const Surroundings& /*around*/) {
    return {.kinetic = mass(snail) * snail.spec.pace * snail.spec.pace / 2};
}
void addToHash(const State& snail, Hasher& hasher) {
    hasher.add(snail.spec.pace, snail.location.station.s, snail.slime);
}

std::span<const ChannelOf<State, Surroundings>> channels(const State& /*snail*/) {
    static constexpr ChannelOf<State, Surroundings> kSlime{
        {"slime", "Slime", "The length of its trail.", Unit::Metre},
        [](const State& snail, const Surroundings& /*around*/) { return snail.slime; }};
    return {&kSlime, 1};
}

const RiderKind& Spec::kind() {
    static const RiderKindOf<Spec, State> own({"snail"});
    return own;
}

constexpr QRgb kShell = 0xffff00ff;

class Shell : public ui::RiderDrawable {
public:
    double size() const override { return 1; }
    Frame poseAt(const ui::RiderMoment& moment) const override { return moment.pose(); }
    Vec3 surface(const Frame& pose, Vec3 /*direction*/) const override { return pose.position; }
    void addTo(ui::Assembly& body, const ui::RiderMoment& moment) const override {
        const Frame pose = poseAt(moment);
        body.loose.addFace(
            std::array{pose.point({-0.2, 0, 0}), pose.point({0.2, 0, 0}), pose.point({0, 0.3, 0})},
            ui::kToLight, kShell, ui::Sides::Both);
    }
};

class SnailUi : public ui::RiderUi {
public:
    const Kind& kind() const override { return Spec::kind(); }
    ui::TopicHelp help() const override { return {"Snails"}; }
    QString noun() const override { return "Snail"; }
    ui::GarageCard card(const GarageEntry& /*entry*/) const override { return {}; }
    QString details(const BodyState& /*body*/) const override { return {}; }
    void portray(ui::Canvas& /*canvas*/, QSize /*size*/, const RiderSpec& /*spec*/,
                 const QColor& /*paint*/) const override {}
    std::unique_ptr<ui::RiderDrawable> drawable(const RiderSpec& /*spec*/, const Track& /*track*/,
                                                const QColor& /*paint*/,
                                                ui::Solidity /*solidity*/) const override {
        return std::make_unique<Shell>();
    }
};

} // namespace
} // namespace trackyard::snail

namespace trackyard::test {
namespace {

class NewKindTest : public QObject {
    Q_OBJECT

private slots:
    static void itIsReadSteppedGraphedDrawnEditedAndSaved() {
        static const snail::SnailUi look;
        registerKind(snail::Spec::kind());
        ui::registerKindUi(look);

        App app;
        app.window.files().open(app.folder
                                    .write("snail.trackyard", R"({
            "tracks": [{ "id": "path", "start": { "at": [0, 0.1, 0] }, "pieces": [{ "type": "straight", "length": 2 }] }],
            "riders": [{ "id": "brian", "kind": "snail", "pace": 0.25 }] })")
                                    .c_str());
        app.window.graphs().showOnly("brian.slime");
        app.window.run().seek(4000);
        app.settle();
        QVERIFY(std::abs(kinematicsOf(*app.now().model, app.now().state, 0).pose.position.x - 0.5) < 1e-9);

        app.graph().refresh();
        QTRY_VERIFY_WITH_TIMEOUT(!app.graph().data().replaying(), kPatience);
        QVERIFY(std::abs(app.seriesOf(0).over({4000, 4001}).first - 0.5) < 1e-6);

        const QImage picture = app.window.view().grab().toImage().convertToFormat(QImage::Format_ARGB32);
        int painted = 0;
        for (int i = 0; i < picture.width() * picture.height(); ++i) {
            painted += picture.pixel(i % picture.width(), i / picture.width()) == snail::kShell ? 1 : 0;
        }
        QVERIFY(painted > 500);

        App::press(Qt::Key_F5);
        app.find<QTabBar>("subjects")->setCurrentIndex(static_cast<int>(edit::Subject::Rider));
        app.type("pace", "1.8 km/h");
        app.settle();
        QCOMPARE(app.now().state.bodies[0].as<snail::State>().spec.pace, 0.5);
        QVERIFY(app.bytes().find(R"("pace": 0.5)") != std::string::npos);
    }
};

const Suite<NewKindTest> kNewKindSuite("new_kind");

} // namespace
} // namespace trackyard::test

#include "new_kind_test.moc"
