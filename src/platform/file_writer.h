#pragma once

// The one way in which either program writes a file.

#include "platform/native_file.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace trackyard {

/// Replaces a file all at once or not at all, whenever the program may be killed or the power fail. It writes
/// a draft beside the file, syncs it and renames it. The file keeps its permissions, its owner and its links.
/// A pipe or a device is written to directly.
///
/// Each function throws an InputError that names the file and the cause.
class FileWriter {
public:
    explicit FileWriter(std::filesystem::path file);
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    ~FileWriter();

    void write(std::string_view bytes);
    /// Until this, the old file stays. What is written afterwards is added to the new one, and a second
    /// commit syncs it.
    void commit();
    /// Hands what has been written to the system, where it outlasts the program.
    void flush();

private:
    static constexpr std::size_t kBufferSize = 1U << 16U; ///< bytes

    /// Where its symbolic links lead, even if no file is there yet.
    static std::filesystem::path followed(std::filesystem::path file);
    static std::filesystem::path draftBeside(const std::filesystem::path& file);
    /// The system's words for why its last call failed.
    static std::string lastFailure();
    static bool writeAll(NativeFile file, std::string_view bytes);

    void check(bool succeeded) const;
    /// Writes the whole of another file.
    void append(const std::filesystem::path& other);
    void writeThroughLinks();

    std::filesystem::path file_;   ///< as it was named
    std::filesystem::path target_; ///< with its symbolic links followed
    std::filesystem::path draft_;  ///< empty once there is none
    NativeFile descriptor_ = kNoFile;
    bool regular_ = true;
    std::string buffer_;
};

void writeFile(const std::filesystem::path& file, std::string_view bytes);

/// False for a pipe, a device or a name such as /dev/stdout, which could not be read without harm.
bool isPlainFile(const std::filesystem::path& file);

} // namespace trackyard
