#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <typeinfo>
#include <utility>

namespace trackyard {

class Kind;

/// A value of a type that only its kind knows. A copy is a copy of that value. It is no std::any, whose cast
/// would add 4% to a toy car's step.
class KindValue {
public:
    template <class T>
    KindValue(const Kind& kind, T value)
        : kind_(&kind), type_(&kTypeTag<T>), box_(std::make_unique<BoxOf<T>>(std::move(value))) {}
    KindValue(const KindValue& other) : kind_(other.kind_), type_(other.type_), box_(other.box_->copy()) {}
    KindValue(KindValue&&) noexcept = default;
    KindValue& operator=(const KindValue& other) { return *this = KindValue(other); }
    KindValue& operator=(KindValue&&) noexcept = default;
    ~KindValue() = default;

    const Kind& kind() const { return *kind_; }

    // These are for the kind's own folders. `as` throws if it is of another type.
    template <class T>
    bool is() const {
        return type_ == &kTypeTag<T>;
    }
    template <class T>
    T* getIf() {
        return is<T>() ? &valueOf<T>() : nullptr;
    }
    template <class T>
    const T* getIf() const {
        return is<T>() ? &valueOf<T>() : nullptr;
    }
    template <class T>
    T& as() {
        return valueOf<T>();
    }
    template <class T>
    const T& as() const {
        return valueOf<T>();
    }

private:
    /// Its address stands for the type.
    template <class T>
    static constexpr char kTypeTag = 0;

    struct Box {
        virtual ~Box() = default;
        virtual std::unique_ptr<Box> copy() const = 0;
    };
    template <class T>
    struct BoxOf final : Box {
        explicit BoxOf(T own) : value(std::move(own)) {}
        std::unique_ptr<Box> copy() const override { return std::make_unique<BoxOf>(value); }
        T value;
    };

    [[noreturn, gnu::cold, gnu::noinline]] static void refuseCast() { throw std::bad_cast(); }
    template <class T>
    T& valueOf() const {
        if (!is<T>()) {
            refuseCast();
        }
        return static_cast<BoxOf<T>&>(*box_).value;
    }

    const Kind* kind_;
    const char* type_;
    std::unique_ptr<Box> box_;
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
