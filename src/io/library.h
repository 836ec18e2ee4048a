#pragma once

#include "io/json_file.h"
#include "world/model.h"
#include "world/topic.h"

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace trackyard {

struct ShippedScene {
    std::string id;
    std::string title;
    std::string description;
    std::filesystem::path file;
    const Kind* topic = nullptr;
    bool isLesson = false;
};

/// The data that comes with the programs: the garage, and the scenes to start from.
class Library {
public:
    /// Reads the data folder. Throws an InputError if that is
    /// damaged.
    Library();

    const Garage& garage() const { return garage_; }
    const std::vector<ShippedScene>& scenes() const { return scenes_; }

    /// The file that `scene` stands for: itself if there is such a file, or else the shipped scene with that
    /// id.
    std::filesystem::path locate(const std::string& scene) const;
    /// Reads that file as JSON.
    JsonFile open(const std::string& scene) const;
    /// Loads a file or a shipped scene, with `settings` as for loadModel. Its riders may be the user's `own`
    /// cars.
    Model load(const std::string& scene, std::span<const std::string> settings = {},
               const Garage& own = {}) const;
    Scene read(const ShippedScene& scene) const;

    /// The shipped garage, followed by the user's own.
    Garage garageWith(const Garage& own) const;

private:
    Garage garage_;
    std::vector<ShippedScene> scenes_;
};

} // namespace trackyard
