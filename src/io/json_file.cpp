#include "io/json_file.h"

#include "core/number.h"
#include "core/text.h"
#include "io/json_parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace trackyard {
namespace {

const JsonNode* childAt(const JsonNode& node, std::string_view step) {
    if (node.type != JsonNode::Type::List) {
        return node.find(lowerCase(trimmed(step)));
    }
    const double index = parseNumber(step).value_or(-1);
    const bool inList = index >= 0 && index < static_cast<double>(node.children.size());
    return inList ? &node.children[static_cast<std::size_t>(index)] : nullptr;
}

} // namespace

const JsonNode* JsonNode::find(std::string_view lowerCaseKey) const {
    const JsonNode* found = nullptr;
    for (const JsonNode& child : children) {
        found = lowerCase(trimmed(child.key)) == lowerCaseKey ? &child : found;
    }
    return found;
}

JsonFile::JsonFile(const std::string& name, std::string_view bytes) : JsonFile(name, decode(bytes, name)) {}

JsonFile::JsonFile(std::string name, DecodedText text) : name_(std::move(name)), text_(std::move(text.utf8)) {
    try {
        root_ = parseJson(text_);
    } catch (const SyntaxError& error) {
        throw InputError(fmt::format("{}: {}", place(error.offset()), error.what()));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", name_, error.what()));
    }
}

bool JsonFile::hasComments() const {
    bool inText = false;
    for (std::size_t i = 0; i < text_.size(); ++i) {
        if (text_[i] == '/' && !inText) {
            return true;
        }
        inText = inText != (text_[i] == '"');
        i += text_[i] == '\\' ? 1U : 0U;
    }
    return false;
}

InputError JsonFile::located(const InputError& error) const {
    if (error.path().empty()) {
        return InputError(fmt::format("{}: {}", place(root_.offset), error.what()));
    }
    const JsonNode* node = &root_; // a default has no place of its own, and takes that of its object
    for (const std::string_view step : split(error.path(), '.')) {
        const JsonNode* child = childAt(*node, step);
        if (!child) {
            break;
        }
        node = child;
    }
    return InputError(fmt::format("{} ({}): {}", place(node->offset), oneLine(error.path()), error.what()));
}

std::string JsonFile::place(std::size_t offset) const {
    int line = 1;
    int column = 1;
    for (std::size_t i = 0; i < std::min(offset, text_.size()); ++i) {
        if (text_[i] == '\n' || (text_[i] == '\r' && text_[i + 1] != '\n')) {
            ++line;
            column = 1;
        } else if (!continuesCharacter(text_[i])) {
            ++column;
        }
    }
    return fmt::format("{}, line {}, column {}", name_, line, column);
}

} // namespace trackyard
