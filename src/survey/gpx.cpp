#include "core/input_error.h"
#include "core/number.h"
#include "core/text.h"
#include "survey/centre_line.h"
#include <fmt/format.h>
#include <pugixml.hpp>

namespace trackyard::survey {
namespace {

/// Without the prefix of its namespace.
bool isNamed(pugi::xml_node node, std::string_view name) {
    const std::string_view own = node.name();
    return own.substr(own.find(':') + 1) == name;
}

std::vector<pugi::xml_node> childrenOf(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    std::ranges::copy_if(parent.children(), std::back_inserter(found),
                         [&](pugi::xml_node node) { return isNamed(node, name); });
    return found;
}

std::vector<pugi::xml_node> pointsOf(pugi::xml_node root) {
    std::vector<pugi::xml_node> points;
    for (const pugi::xml_node track : childrenOf(root, "trk")) {
        for (const pugi::xml_node segment : childrenOf(track, "trkseg")) {
            std::ranges::copy(childrenOf(segment, "trkpt"), std::back_inserter(points));
        }
        if (!points.empty()) {
            return points;
        }
    }
    const std::vector<pugi::xml_node> routes = childrenOf(root, "rte");
    return routes.empty() ? points : childrenOf(routes.front(), "rtept");
}

double numberOf(std::string_view text, std::string_view what) {
    const std::optional<double> number = parseNumber(text, Grouping::Spaces);
    if (!number || std::abs(*number) > 1e5) {
        throw InputError(trimmed(text).empty() ? fmt::format("this point has no {}", what)
                                               : fmt::format("{} is not a {}", inQuotes(text), what));
    }
    return *number;
}

/// Counts the lines of a text up to places that come in order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    std::size_t lineAt(std::ptrdiff_t offset) {
        const std::size_t end =
            std::clamp(static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)), done_, text_.size());
        line_ += static_cast<std::size_t>(std::ranges::count(text_.substr(done_, end - done_), '\n'));
        done_ = end;
        return line_;
    }

private:
    std::string_view text_;
    std::size_t done_ = 0;
    std::size_t line_ = 1;
};

} // namespace

CentreLine readGpx(std::string_view text, const std::string& name) {
    LineCounter lines(text);
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed =
            document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed) {
        throw InputError(
            fmt::format("{}, line {}: this is not well-formed XML ({}); the file may be cut short", name,
                        lines.lineAt(parsed.offset), lowerCase(parsed.description())));
    }
    const pugi::xml_node root = document.document_element();
    const std::vector<pugi::xml_node> points = pointsOf(root);
    if (!isNamed(root, "gpx") || points.empty()) {
        throw InputError(isNamed(root, "gpx") ? fmt::format("{} has no track and no route in it", name)
                                              : fmt::format("{} is XML of the kind {}; expected a GPX file",
                                                            name, inQuotes(root.name())));
    }
    CentreLine road;
    for (const pugi::xml_node point : points) {
        // A receiver may give no height for a while. The last one holds, and the first one counts from the
        // start.
        Mark mark{.height = road.marks.empty() ? 0 : road.marks.back().height,
                  .line = lines.lineAt(point.offset_debug())};
        try {
            mark.at = {numberOf(point.attribute("lon").value(), "longitude"),
                       numberOf(point.attribute("lat").value(), "latitude")};
            requireOnEarth(mark.at);
            for (const pugi::xml_node height : childrenOf(point, "ele")) {
                mark.height = numberOf(height.child_value(), "height");
                for (Mark& earlier :
                     std::span(road.marks)
                         .first(std::exchange(road.hasHeights, true) ? 0 : road.marks.size())) {
                    earlier.height = mark.height;
                }
            }
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}, line {}: {}", name, mark.line, error.what()));
        }
        road.marks.push_back(mark);
    }
    flatten(road.marks);
    return road;
}

} // namespace trackyard::survey
