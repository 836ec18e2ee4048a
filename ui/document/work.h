#pragma once

#include "io/json_file.h"
#include "io/json_writer.h"
#include "world/model.h"

#include <functional>
#include <memory>

namespace trackyard::ui {

/// One part of what a file holds beside its scene, such as a drive or the camera.
struct WorkKeeper {
    enum class Weight : std::uint8_t {
        Work,      ///< whoever changes it tells the document
        Viewpoint, ///< only a way of looking, which counts as a change in a file of the user's own
    };
    using Restore = std::function<void()>;

    std::string_view key; ///< in the file's `work`
    /// Its JSON for a file of this scene, or an empty text if there is nothing to keep.
    std::function<std::string(const Scene&)> write;
    /// May throw an InputError, and changes nothing. What it returns is called once the scene is open.
    std::function<Restore(const JsonNode&, const std::shared_ptr<const Model>&)> read;
    Weight weight = Weight::Work;
};

/// The registry of those parts.
class Work {
public:
    /// They are restored in the order in which they are added.
    void add(WorkKeeper keeper) { keepers_.push_back(std::move(keeper)); }

    /// The members of a file's `work`, or only those of its viewpoint.
    JsonParts write(const Scene& scene, WorkKeeper::Weight heaviest = WorkKeeper::Weight::Work) const;
    /// Throws an InputError that gives the place of a fault.
    WorkKeeper::Restore read(const JsonFile& file, const std::shared_ptr<const Model>& model) const;

private:
    std::vector<WorkKeeper> keepers_;
};

} // namespace trackyard::ui
