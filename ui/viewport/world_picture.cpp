// How the renderer gathers the world's meshes for one instant.

#include "ui/scenery/track_painter.h"
#include "ui/viewport/renderer.h"
#include "ui/viewport/trails.h"
#include "ui/widgets/theme.h"

namespace trackyard::ui {
namespace {

std::vector<std::unique_ptr<RiderDrawable>> drawablesOf(const Model* model, Solidity solidity) {
    std::vector<std::unique_ptr<RiderDrawable>> drawables;
    for (std::size_t rider = 0; model != nullptr && rider < model->scene.riders.size(); ++rider) {
        drawables.push_back(drawableOf(*model, rider, solidity));
    }
    return drawables;
}

/// Their deflection is drawn `magnification` times as large.
Structures structuresOf(const Snapshot& snapshot, double magnification) {
    Structures drawables;
    for (const BodyState& body : snapshot.state.bridges()) {
        drawables.push_back(uiOf(structureKindOf(body)).drawable(snapshot, drawables.size(), magnification));
    }
    return drawables;
}

/// How far a rider goes with a deck whose deflection is magnified.
Vec3 shiftOf(const Snapshot& snapshot, std::size_t rider, const Structures& bridges) {
    Vec3 shift;
    for (const auto& bridge : bridges) {
        shift = shift + bridge->shiftAt(kinematicsOf(*snapshot.model, snapshot.state, rider).location);
    }
    return shift;
}

} // namespace

RiderMoment momentOf(const Snapshot& snapshot, std::size_t rider) {
    return {*snapshot.model, snapshot.state, snapshot.lead > 0 ? snapshot.previous : snapshot.state,
            snapshot.lead, rider};
}

Renderer::Renderer(std::shared_ptr<const Model> model)
    : model_(std::move(model)), rehearsal_(*model_), mesh_(*model_, rehearsal_.places),
      setting_(settingOf(*model_, mesh_)), drawables_(drawablesOf(model_.get(), Solidity::Solid)) {}

Frame Renderer::poseOf(const Snapshot& snapshot, std::size_t rider) const {
    return drawables_[rider]->poseAt(momentOf(snapshot, rider));
}

Vec3 Renderer::aimAt(const Snapshot& snapshot, std::size_t rider) const {
    return drawables_[rider]->aimAt(momentOf(snapshot, rider));
}

void Renderer::setPinned(const std::map<RunId, const Model*>& pinned) {
    ghosts_.clear();
    for (const auto& [id, model] : pinned) {
        ghosts_[id] = drawablesOf(model, Solidity::Ghost);
    }
}

void Renderer::addGhosts(Assembly& ghosts, const Snapshot& snapshot, const Staging& staging) const {
    for (const Ghost& ghost : snapshot.ghosts) {
        const auto own = ghosts_.find(ghost.id); // the snapshot may be from before it was unpinned
        for (std::size_t rider = 0; own != ghosts_.end() && rider < own->second.size(); ++rider) {
            const RiderDrawable& drawable = *own->second[rider];
            const RiderMoment moment{*ghost.model, ghost.state, ghost.previous, snapshot.lead, rider};
            const bool apart = rider >= drawables_.size() ||
                               poseOf(snapshot, rider).position != drawable.poseAt(moment).position;
            if (apart && staging.alone.value_or(rider) == rider) { // else it would only fog the rider
                drawable.addTo(ghosts, moment);
            }
        }
    }
}

void Renderer::addRiders(WorldPicture& world, GroundShadows& shadows, const Snapshot& snapshot,
                         const Staging& staging) const {
    constexpr std::size_t kMostFlightShadows = 16;
    world.riders.resize(drawables_.size());
    for (std::size_t rider = 0; rider < drawables_.size(); ++rider) {
        if (staging.alone.value_or(rider) != rider) {
            continue;
        }
        Assembly& body = world.riders[rider];
        drawables_[rider]->addTo(body, momentOf(snapshot, rider));
        body.shift = shiftOf(snapshot, rider, world.bridges);
        shadows.cast(body);
        if (rider < kMostFlightShadows && kinematicsOf(*model_, snapshot.state, rider).airborne) {
            addFlightShadow(world.scenery.loose, model_->surfaces, mesh_.terrain.floor(),
                            poseOf(snapshot, rider).position, 0.017);
        }
    }
}

WorldPicture Renderer::worldAt(const Projection& projection, const Snapshot& snapshot,
                               const Overlays& overlays, const Staging& staging) const {
    WorldPicture world;
    Mesh& loose = world.scenery.loose;
    loose.reserve(1000);
    // A flat floor hides nothing, but the edge of a valley does.
    Mesh& ground = mesh_.terrain.valleys().empty() ? world.backdrop : loose;
    GroundShadows shadows(ground, mesh_.terrain, projection, setting_->shadowColour());
    setting_->addBackdrop(ground, projection);
    setting_->addProps(world.scenery, shadows, projection);
    const auto addTrack = [&](std::span<const Chunk> chunks) {
        shadows.cast(chunks);
        addTracks(loose, chunks, mesh_.terrain, projection,
                  staging.alone ? std::optional(model_->scene.riders[*staging.alone].lane) : std::nullopt);
    };
    addTrack(mesh_.chunks);
    world.bridges = structuresOf(snapshot, overlays.magnification);
    for (const auto& bridge : world.bridges) {
        addTrack(bridge->deckChunks());
        bridge->addTo(world.structures);
    }
    shadows.castStrokes(world.structures);
    for (const Mesh& fitting : mesh_.fittings) {
        world.scenery.parts.push_back({&fitting});
    }
    for (const StartGate& gate : mesh_.gates) {
        addStartGate(loose, gate, snapshot.state.time() - snapshot.lead * kStep);
    }
    addRiders(world, shadows, snapshot, staging);
    for (std::size_t rider = 0; rider < snapshot.trails.size(); ++rider) {
        addSkidMarks(loose, projection, snapshot.trails[rider]);
        if (overlays.trails && staging.alone.value_or(rider) == rider && staging.aboard != rider) {
            addTrail(loose, projection, snapshot.trails[rider], paintOf(model_->scene, rider));
        }
    }
    for (const Kind* kind : model_->kinds) {
        uiOf(*kind).addToWorld(loose, projection, snapshot, overlays);
    }
    addGhosts(world.ghosts, snapshot, staging);
    setting_->addPattern(ground, projection);
    return world;
}

} // namespace trackyard::ui
