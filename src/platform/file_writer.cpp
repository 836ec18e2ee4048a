// What writing a file has in common on every system. The rest is in posix/ and windows/.

#include "platform/file_writer.h"

#include "core/input_error.h"

#include <fmt/format.h>

#include <fstream>
#include <random>

namespace trackyard {

std::filesystem::path FileWriter::followed(std::filesystem::path file) {
    constexpr int kMostLinks = 40;
    std::error_code error;
    for (int i = 0; i < kMostLinks && is_symlink(file, error); ++i) {
        file = file.parent_path() / read_symlink(file, error);
    }
    return file;
}

std::filesystem::path FileWriter::draftBeside(const std::filesystem::path& file) {
    return file.parent_path() / fmt::format(".trackyard-{:08x}.part", std::random_device()());
}

void FileWriter::check(bool succeeded) const {
    if (!succeeded) {
        const std::string cause = lastFailure();
        throw InputError(fmt::format("cannot write {}: {}", file_.string(), cause));
    }
}

void FileWriter::write(std::string_view bytes) {
    buffer_ += bytes;
    if (buffer_.size() >= kBufferSize) {
        flush();
    }
}

void FileWriter::flush() {
    check(writeAll(descriptor_, buffer_));
    buffer_.clear();
}

void FileWriter::append(const std::filesystem::path& other) {
    std::ifstream stream(other, std::ios::binary);
    std::string block(kBufferSize, 0);
    while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
        write(std::string_view(block).substr(0, static_cast<std::size_t>(stream.gcount())));
    }
    check(stream.eof());
    flush();
}

void writeFile(const std::filesystem::path& file, std::string_view bytes) {
    FileWriter writer(file);
    writer.write(bytes);
    writer.commit();
}

} // namespace trackyard
