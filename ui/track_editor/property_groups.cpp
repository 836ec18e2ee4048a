#include "ui/track_editor/property_groups.h"

#include "edit/hill_edits.h"
#include "edit/ramp_edits.h"
#include "ui/track_editor/editor_wording.h"
#include "ui/track_editor/planet_row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include <QHBoxLayout>

namespace trackyard::ui {
namespace {

bool isLevelledTurn(const edit::Draft& draft, std::size_t piece) {
    const TrackSpec& track = draft.track();
    return track.surface == SurfaceKind::Toy && track.lanes > 1 &&
           std::holds_alternative<Turn>(track.pieces[piece].shape);
}

QWidget* newResistanceRow(Document& document) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 3);
    const auto add = [&](const ActionSpec& spec, double rolling) {
        QAction* action = newAction(row, spec);
        action->setCheckable(true);
        const auto refresh = [action, rolling, &document] {
            action->setChecked(document.committed().hasTrack() &&
                               document.committed().track().rolling == rolling);
        };
        QObject::connect(action, &QAction::triggered, row, [refresh, rolling, &document] {
            document.edit(Text::tr("Change the Track's Resistance"),
                          [rolling](edit::Draft& draft) { draft.track().rolling = rolling; });
            refresh();
        });
        QObject::connect(&document, &Document::changed, row, refresh);
        refresh();
        QToolButton* button = newButton(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(button);
    };
    add({"ideal-track", Text::tr("Ideal"), {}, Text::tr("Smooth and without joints: it adds nothing")}, 0);
    add({"home-track",
         Text::tr("Home Track"),
         {},
         Text::tr("Sectional plastic track, as one published timed strip shows it")},
        kHomeTrackRolling);
    return row;
}

std::vector<FormGroup> groupsOfTrack(const edit::Draft& draft) {
    std::vector<FormGroup> groups{
        {{}, edit::trackForm(draft), newResistanceRow, "rolling"},
        draft.track().leaves
            ? FormGroup{Text::tr("Switch at its start"), edit::switchForm(draft, &TrackSpec::leaves)}
            : FormGroup{Text::tr("Start"), edit::startForm(draft)}};
    if (draft.track().joins) {
        groups.push_back({Text::tr("Switch at its end"), edit::switchForm(draft, &TrackSpec::joins)});
    }
    return groups;
}

/// A section that is selected whole goes by the name of its block.
std::vector<FormGroup> groupsOfPieces(const edit::Draft& draft, Detail detail) {
    const TrackSpec& track = draft.track();
    const std::vector<PlacedPiece> layout = placeAll(track.pieces, poseOf(track.start), 0);
    std::vector<FormGroup> groups;
    for (const std::size_t piece : shownPieces(draft.selection)) {
        const edit::PieceRange section = edit::sectionAt(layout, piece);
        const bool whole = std::ranges::includes(draft.selection.pieces, section.indices());
        const bool hill = whole && edit::isEvenHill(track, section);
        const bool measured = hill || edit::isRampSelected(draft);
        if (measured && piece == section.first) {
            groups.push_back({textOf(edit::blockOf(track, section).value_or(edit::Block::Ramp)).name,
                              hill ? edit::hillForm(draft, section) : edit::rampForm(draft)});
        }
        if (!measured || detail == Detail::All) {
            groups.push_back({pieceName(track, piece), edit::pieceForm(draft, piece)});
        }
    }
    return groups;
}

std::vector<FormGroup> groupsOfSubject(const edit::Draft& draft, Detail detail) {
    const edit::Selection& selection = draft.selection;
    std::vector<FormGroup> groups;
    if (selection.subject == edit::Subject::Scene) {
        groups = {{Text::tr("World"), edit::worldForm(),
                   [](Document& document) { return new PlanetRow(document); }, "gravity"},
                  {Text::tr("Scene"), edit::sceneForm()}};
    } else if (selection.subject == edit::Subject::Track && draft.hasTrack()) {
        groups = groupsOfTrack(draft);
    } else if (selection.subject == edit::Subject::Rider && selection.rider) {
        groups = uiOf(draft.rider().vehicle.spec.kind()).forms(draft);
        groups.push_back({Text::tr("At the start"), edit::placementForm(draft)});
    } else if (selection.subject == edit::Subject::Pieces && selection.parts) {
        groups = uiOf(draft.scene.bridges[selection.parts->bridge].kind()).forms(draft);
    } else if (!shownPieces(selection).empty()) {
        groups = groupsOfPieces(draft, detail);
    }
    return groups;
}

} // namespace

std::span<const std::size_t> shownPieces(const edit::Selection& selection) {
    const bool shown = selection.subject == edit::Subject::Pieces && !selection.parts &&
                       selection.pieces.size() <= edit::kLongestSection;
    return shown ? std::span(selection.pieces) : std::span<const std::size_t>();
}

std::vector<FormGroup> propertyGroups(const edit::Draft& draft, Detail detail) {
    std::vector<FormGroup> groups = groupsOfSubject(draft, detail);
    for (FormGroup& group : detail == Detail::Usual ? std::span(groups) : std::span<FormGroup>()) {
        group.form.fields = [all = group.form.fields](edit::Draft& own) {
            static constexpr std::array<std::string_view, 5> kForFew{"id", "watch", "track", "near",
                                                                     "axle_luck"};
            Fields table = all(own);
            std::erase_if(
                table, [](const Field& field) { return findWord(field.parameter.key, kForFew).has_value(); });
            return own.hasTrack() && own.track().lanes == 1 ? edit::without(table, "lane") : table;
        };
    }
    return groups;
}

QString propertyNote(const edit::Draft& draft) {
    const edit::Selection& selection = draft.selection;
    if (selection.subject == edit::Subject::Pieces && selection.parts) {
        if (selection.parts->empty()) {
            return Text::tr("Click a member or a joint in the drawing to see its values.");
        }
        if (selection.parts->members.size() + selection.parts->nodes.size() > 1) {
            return Text::tr(
                "These are the values of the first. What you type goes to all that are selected.");
        }
    } else if (selection.subject == edit::Subject::Pieces && shownPieces(selection).empty()) {
        return selection.pieces.empty()
                   ? Text::tr("Click a piece in the picture to see its values.")
                   : Text::tr("%1 pieces are selected. Select fewer to see their values.")
                         .arg(selection.pieces.size());
    } else if (std::ranges::any_of(shownPieces(selection),
                                   [&](std::size_t piece) { return isLevelledTurn(draft, piece); })) {
        return Text::tr("So that races are fair, every lane is as long as the middle of the track. The "
                        "inside gains nothing.");
    }
    return Text::tr("Type any unit: 30 cm, 12 in, 1.2 oz. Right-click a number to find its limit.");
}

} // namespace trackyard::ui
