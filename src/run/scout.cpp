#include "run/scout.h"

namespace trackyard {

bool Scout::behind(Tick shown) const {
    const bool ended = head_.over() && history_.timeline().back().from <= head_.tick();
    return head_.tick() < shown + kLead && !ended && !history_.divergence();
}

void Scout::advance() {
    constexpr std::size_t kMostEvents = 400;
    latest_.clear();
    head_.advance(history_, latest_);
    std::erase_if(latest_, [](const Event& event) { return event.type == EventType::Shifted; });
    if (!latest_.empty() && head_.tick() > from_) {
        std::vector<Event> all = events_ ? *events_ : std::vector<Event>();
        all.insert(all.end(), latest_.begin(), latest_.end());
        all.erase(all.begin(), all.end() - static_cast<std::ptrdiff_t>(std::min(all.size(), kMostEvents)));
        events_ = std::make_shared<const std::vector<Event>>(std::move(all));
    }
}

} // namespace trackyard
