#include "support/random_edits.h"

#include "edit/forms.h"
#include "edit/handles.h"
#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "edit/placing.h"
#include "edit/scene_edits.h"

namespace trackyard::test {
namespace {

using namespace edit;

constexpr std::size_t kLongTrack = 60; ///< pieces; a longer one is only cut, so that the test stays quick

std::size_t below(std::size_t count, std::mt19937& random) {
    return random() % count;
}

void selectAtRandom(Draft& draft, std::mt19937& random) {
    draft.selection = {.track = below(draft.scene.tracks.size(), random)};
    if (const std::size_t count = draft.track().pieces.size(); count > 0) {
        const std::size_t piece = below(count, random);
        const PieceRange run{piece, std::min(count, piece + 1 + below(4, random))};
        draft.selection.pieces =
            (below(2, random) == 0 ? run : sectionAt(Drawing(draft.track(), View::Plan).ownLayout(), piece))
                .indices();
    }
    if (const auto riders = ridersOn(draft.scene, draft.selection.track); !riders.empty()) {
        draft.selection.rider = riders[below(riders.size(), random)];
    }
}

void dragAHandle(Draft& draft, std::mt19937& random) {
    const Drawing drawing(draft.track(), below(2, random) == 0 ? View::Plan : View::Profile);
    const std::vector<Handle> handles = handlesOf(draft, drawing);
    if (handles.empty()) { // a bare branch has none
        return;
    }
    const Handle& handle = handles[below(handles.size(), random)];
    const auto nudge = [&] { return (static_cast<double>(below(41, random)) - 20) / 100; };
    const Vec2 at = placeOf(draft, drawing, handle);
    setValue(draft, handle,
             valueAt(draft, drawing, handle, {at.x + nudge(), at.y + nudge()},
                     valueOf(draft, drawing, handle), Snap::Fine));
}

void typeAValue(Draft& draft, std::mt19937& random) {
    std::vector<Form> forms{sceneForm(), worldForm(), trackForm(draft), startForm(draft)};
    if (!draft.selection.pieces.empty()) {
        forms.push_back(pieceForm(draft, draft.selection.pieces[0]));
    }
    if (draft.selection.rider) {
        forms.insert(forms.end(), {placementForm(draft), vehicleForm(draft)});
    }
    const Form& form = forms[below(forms.size(), random)];
    const Fields table = form.fields(draft);
    if (table.empty()) { // a bridge has its own
        return;
    }
    const std::array<Value, 10> values{Value(), 0.1 + 0.2, 2.0,       3.0,           -0.0,
                                       "wire",  "toy",     "#12ab34", "é \"<b>\"\n", std::vector{0.3, 0.2}};
    form.set(draft, std::string(table[below(table.size(), random)].parameter.key),
             values.at(below(values.size(), random)));
}

} // namespace

void editAtRandom(Draft& draft, const Garage& garage, std::mt19937& random) {
    if (draft.scene.tracks.empty()) {
        addTrack(draft);
        return;
    }
    selectAtRandom(draft, random);
    const std::size_t joint = below(draft.track().pieces.size() + 1, random);
    switch (draft.track().pieces.size() > kLongTrack ? 0 : below(16, random)) {
    case 0:
    case 1: removePieces(draft); break;
    case 2:
    case 3: {
        const Drawing plan(draft.track(), View::Plan);
        const TrackSpot pointed{draft.selection.track,
                                plan.length() * static_cast<double>(below(101, random)) / 100};
        dropBlock(draft, static_cast<Block>(below(kBlockCount, random)),
                  landingOf(pointed, plan, draft.track().surface));
        break;
    }
    case 4: addBlock(draft, static_cast<Block>(below(kBlockCount, random)), joint); break;
    case 5: movePieces(draft, joint); break;
    case 6: pastePieces(draft, copyPieces(draft)); break;
    case 7:
    case 8: dragAHandle(draft, random); break;
    case 9: placeVehicle(draft, garage[below(garage.size(), random)], nextLane(draft)); break;
    case 10: setLaps(draft, static_cast<int>(below(3, random))); break;
    case 11: below(8, random) >= draft.scene.tracks.size() + 3 ? addTrack(draft) : removeTrack(draft); break;
    default: typeAValue(draft, random);
    }
}

} // namespace trackyard::test
