#include "platform/file_writer.h"

#include "platform/windows/open_file.h"

#include <algorithm>
#include <utility>

namespace trackyard {
namespace {

namespace fs = std::filesystem;

/// How many hard links the file has; 0 if there is no such file.
DWORD namesOf(const fs::path& file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (const NativeFile handle = openShared(file, 0, OPEN_EXISTING); handle != kNoFile) {
        GetFileInformationByHandle(handle, &facts);
        CloseHandle(handle);
    }
    return facts.nNumberOfLinks;
}

} // namespace

FileWriter::FileWriter(fs::path file) : file_(std::move(file)), target_(followed(file_)) {
    descriptor_ = openShared(file_, GENERIC_WRITE, OPEN_EXISTING);
    check(descriptor_ != kNoFile || GetLastError() == ERROR_FILE_NOT_FOUND);
    if (descriptor_ != kNoFile) {
        regular_ = GetFileType(descriptor_) == FILE_TYPE_DISK;
        if (!regular_) {
            return;
        }
        CloseHandle(descriptor_);
    }
    draft_ = draftBeside(target_);
    descriptor_ = openShared(draft_, GENERIC_WRITE, CREATE_NEW);
    check(descriptor_ != kNoFile);
}

FileWriter::~FileWriter() {
    if (descriptor_ != kNoFile) {
        CloseHandle(descriptor_);
    }
    if (!draft_.empty()) {
        DeleteFileW(draft_.c_str());
    }
}

std::string FileWriter::lastFailure() {
    return std::system_category().message(static_cast<int>(GetLastError()));
}

bool FileWriter::writeAll(NativeFile file, std::string_view bytes) {
    while (!bytes.empty()) {
        DWORD written = 0;
        if (WriteFile(file, bytes.data(), static_cast<DWORD>(std::min<std::size_t>(bytes.size(), MAXDWORD)),
                      &written, nullptr) == 0) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

void FileWriter::commit() {
    flush();
    check(!regular_ || FlushFileBuffers(descriptor_) != 0);
    if (draft_.empty()) {
        return;
    }
    CloseHandle(std::exchange(descriptor_, kNoFile)); // ReplaceFile wants the draft to itself
    const DWORD names = namesOf(target_);
    if (names > 1) {
        writeThroughLinks();
        return;
    }
    // ReplaceFile keeps the old file's permissions. If it fails half way, the draft may be the only copy.
    const fs::path draft = std::exchange(draft_, {});
    const bool moved = (names == 1 ? ReplaceFileW(target_.c_str(), draft.c_str(), nullptr,
                                                  REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr, nullptr)
                                   : MoveFileExW(draft.c_str(), target_.c_str(),
                                                 MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) != 0;
    if (!moved && GetLastError() != ERROR_UNABLE_TO_MOVE_REPLACEMENT) {
        draft_ = draft;
    }
    check(moved);
    descriptor_ = openShared(target_, GENERIC_WRITE, OPEN_EXISTING);
    check(descriptor_ != kNoFile && SetFilePointerEx(descriptor_, {}, nullptr, FILE_END) != 0);
}

// A rename would leave the file's other names with the old contents. So it is written over, and should that
// be cut short, the whole draft is still there.
void FileWriter::writeThroughLinks() {
    descriptor_ = openShared(target_, GENERIC_WRITE, OPEN_EXISTING);
    check(descriptor_ != kNoFile);
    const fs::path draft = std::exchange(draft_, {});
    append(draft);
    check(SetEndOfFile(descriptor_) != 0 && FlushFileBuffers(descriptor_) != 0);
    DeleteFileW(draft.c_str());
}

bool isPlainFile(const fs::path& file) {
    std::error_code error;
    return fs::is_regular_file(file, error);
}

} // namespace trackyard
