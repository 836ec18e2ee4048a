#pragma once

#include <QObject>

#include <memory>

namespace trackyard::test {

/// A class of tests that this program can run. Its name is its file's, without _test.cpp.
class SuiteEntry {
public:
    using Maker = std::unique_ptr<QObject> (*)();

    SuiteEntry(const char* name, Maker maker) noexcept : name_(name), make_(maker) { last = this; }

    /// Null if no suite has this name.
    static std::unique_ptr<QObject> make(const QString& name) {
        const SuiteEntry* entry = last;
        while (entry != nullptr && name != QLatin1String(entry->name_)) {
            entry = entry->previous_;
        }
        return entry != nullptr ? entry->make_() : nullptr;
    }

private:
    static inline const SuiteEntry* last = nullptr;

    const char* name_;
    Maker make_;
    const SuiteEntry* previous_ = last;
};

template <class Tests>
struct Suite : SuiteEntry {
    explicit Suite(const char* name) noexcept
        : SuiteEntry(name, [] { return std::unique_ptr<QObject>(std::make_unique<Tests>()); }) {}
};

} // namespace trackyard::test
