#include "platform/file_writer.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace trackyard {
namespace {

namespace fs = std::filesystem;

/// Such as /dev/stdout, which may lead to a plain file that the shell holds open.
bool namesDescriptor(const fs::path& file) {
    return file.native().starts_with("/dev/std") || file.native().starts_with("/dev/fd/") ||
           file.native().starts_with("/proc/");
}

/// So that a rename outlasts a power cut. Some file systems cannot, and the file is whole either way.
void syncFolderOf(const fs::path& file) {
    if (const int folder = open((file.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

} // namespace

FileWriter::FileWriter(fs::path file) : file_(std::move(file)), target_(followed(file_)) {
    struct stat old{};
    const bool exists = stat(file_.c_str(), &old) == 0;
    check(exists || errno == ENOENT);
    if (exists && (!S_ISREG(old.st_mode) || namesDescriptor(file_))) {
        regular_ = false;
        descriptor_ = open(file_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
        check(descriptor_ >= 0);
        return;
    }
    check(!exists || access(file_.c_str(), W_OK) == 0); // a rename would take no notice of that
    constexpr mode_t kUsualMode = 0666;                 // less the umask
    draft_ = draftBeside(target_);
    descriptor_ =
        open(draft_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, exists ? S_IRUSR | S_IWUSR : kUsualMode);
    check(descriptor_ >= 0);
    if (exists) { // only root can give a file away, and some file systems have no permissions
        std::ignore = fchown(descriptor_, static_cast<uid_t>(-1), old.st_gid);
        std::ignore = fchown(descriptor_, old.st_uid, static_cast<gid_t>(-1));
        fchmod(descriptor_, old.st_mode & ALLPERMS);
    }
}

FileWriter::~FileWriter() {
    close(descriptor_);
    if (!draft_.empty()) {
        unlink(draft_.c_str());
    }
}

std::string FileWriter::lastFailure() {
    return std::generic_category().message(errno);
}

bool FileWriter::writeAll(NativeFile file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return true;
}

void FileWriter::commit() {
    flush();
    check(!regular_ || fsync(descriptor_) == 0);
    if (draft_.empty()) {
        return;
    }
    if (struct stat old{}; stat(target_.c_str(), &old) == 0 && old.st_nlink > 1) {
        writeThroughLinks();
    } else {
        check(rename(draft_.c_str(), target_.c_str()) == 0);
        syncFolderOf(target_);
    }
    draft_.clear();
}

// A rename would leave the file's other names with the old contents. So its room is claimed, and it is
// written over. Should that be cut short, the whole draft is still there.
void FileWriter::writeThroughLinks() {
    const off_t size = lseek(descriptor_, 0, SEEK_CUR);
    const int target = open(target_.c_str(), O_WRONLY | O_CLOEXEC);
    check(target >= 0);
    close(std::exchange(descriptor_, target));
    errno = size > 0 ? posix_fallocate(target, 0, size) : 0;
    check(errno == 0);
    const fs::path draft = std::exchange(draft_, {});
    append(draft);
    check(ftruncate(target, size) == 0 && fsync(target) == 0);
    unlink(draft.c_str());
}

bool isPlainFile(const fs::path& file) {
    std::error_code error;
    return !namesDescriptor(file) && fs::is_regular_file(file, error);
}

} // namespace trackyard
