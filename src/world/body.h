#pragma once

#include <any>
#include <concepts>
#include <string>
#include <utility>

namespace trackyard {

class Kind;

/// A value of a type that only its kind knows. A copy is a copy of that value.
class KindValue {
public:
    KindValue(const Kind& kind, std::any value) : kind_(&kind), value_(std::move(value)) {}

    const Kind& kind() const { return *kind_; }

    // These are for the kind's own folders. `as` throws if it is of another type.
    template <class T>
    T* getIf() {
        return std::any_cast<T>(&value_);
    }
    template <class T>
    const T* getIf() const {
        return std::any_cast<T>(&value_);
    }
    template <class T>
    [[gnu::flatten]] T& as() { // it is called for each body in each step
        return std::any_cast<T&>(value_);
    }
    template <class T>
    [[gnu::flatten]] const T& as() const {
        return std::any_cast<const T&>(value_);
    }
    template <class T>
    bool is() const {
        return getIf<T>() != nullptr;
    }

private:
    const Kind* kind_;
    std::any value_;
};

/// A body as it runs.
struct BodyState : KindValue {
    using KindValue::KindValue;
};

/// A body as a scene describes it.
struct BodySpec : KindValue {
    using KindValue::KindValue;

    friend bool operator==(const BodySpec& a, const BodySpec& b);
};

class RiderKind;
class StructureKind;

/// Its own Spec converts to one, since that names its kind.
struct RiderSpec : BodySpec {
    /// Of the first kind, with its defaults.
    RiderSpec();
    template <class Spec>
        requires std::same_as<decltype(Spec::kind()), const RiderKind&>
    RiderSpec(Spec spec) : BodySpec(Spec::kind(), std::move(spec)) {} // NOLINT(*-explicit-*)

    const RiderKind& kind() const; // NOLINT(*-shadowing-base-method): the same, but narrower
};

struct StructureSpec : BodySpec {
    template <class Spec>
        requires std::same_as<decltype(Spec::kind()), const StructureKind&>
    StructureSpec(Spec spec) : BodySpec(Spec::kind(), std::move(spec)) {} // NOLINT(*-explicit-*)

    const StructureKind& kind() const; // NOLINT(*-shadowing-base-method): the same, but narrower
    const std::string& id() const;
};

} // namespace trackyard
