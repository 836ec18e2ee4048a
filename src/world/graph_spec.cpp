#include "world/graph_spec.h"

#include <algorithm>

namespace trackyard {

bool isWordLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

bool startsWord(std::string_view text, std::size_t at) {
    return at == 0 || !isWordLetter(text[at - 1]);
}

std::string withBodyRenamed(std::string_view text, std::string_view from, std::string_view to) {
    const std::string body = std::string(from) + '.';
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const bool found = startsWord(text, at) && text.substr(at).starts_with(body);
        result += found ? to : text.substr(at, 1);
        at += found ? from.size() : 1;
    }
    return result;
}

void renameInGraphs(std::vector<GraphSpec>& graphs, const std::string& from, const std::string& to) {
    const auto rename = [&](std::string& formula) { formula = withBodyRenamed(formula, from, to); };
    for (GraphSpec& graph : graphs) {
        rename(graph.x);
        graph.body = graph.body == from ? to : graph.body;
        for (DataSeries& series : graph.data) {
            rename(series.formula);
            rename(series.x);
        }
        for (std::vector<std::string>& plot : graph.plots) {
            std::ranges::for_each(plot, rename);
        }
    }
}

} // namespace trackyard
