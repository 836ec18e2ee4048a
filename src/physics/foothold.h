#pragma once

#include "physics/surfaces.h"

namespace trackyard {

/// The place on a track that is abreast of a moving point. It keeps the track's geometry at an anchor close
/// by, which serves for some centimetres, so most steps need no look at the table.
class Foothold {
public:
    Foothold() = default;
    Foothold(const Surfaces& surfaces, const Location& near) { anchorAt(surfaces, near); }

    /// The point must be within a few tens of metres along the track of where it last was.
    void follow(const Surfaces& surfaces, Vec3 point) {
        measure(point);
        for (int i = 0; i < 4 && (along_ < reach_.least || along_ > reach_.most); ++i) {
            anchorAt(surfaces, surfaces.ahead(anchor_, std::clamp(along_, -20.0, 20.0)));
            measure(point);
        }
    }

    Location location() const {
        return {anchor_.track, {anchor_.station.span, std::clamp(s(), span_.least, span_.most)}, anchor_.lap};
    }
    /// It goes on past an open end.
    double s() const { return anchor_.station.s + along_; }
    /// In m, to the right of the centre line.
    double offset() const { return local_.z - centre_.sideCurvature * along_ * local_.x / 2; }
    /// The way that the track runs there.
    Vec3 forward() const {
        return centre_.frame.direction({1, centre_.normalCurvature * along_, centre_.sideCurvature * along_});
    }
    double halfWidth() const { return halfWidth_; }

    /// At the anchor. Past an open end it is straight.
    const CurvePoint& centre() const { return centre_; }
    /// The point, in the axes there.
    Vec3 local() const { return local_; }
    /// In m of s, from there to the point.
    double along() const { return along_; }

private:
    void anchorAt(const Surfaces& surfaces, const Location& at);

    void measure(Vec3 point) {
        local_ = centre_.frame.localOf(point - centre_.frame.position);
        // Inside a curve, the place abreast of a point moves further than the point does.
        along_ = local_.x /
                 std::max(0.3, 1 - local_.y * centre_.normalCurvature - local_.z * centre_.sideCurvature);
    }

    Location anchor_;
    CurvePoint centre_;
    double halfWidth_ = 0;
    Interval span_;  ///< s
    Interval reach_; ///< of `along_`, within which the anchor serves
    Vec3 local_;
    double along_ = 0;
};

} // namespace trackyard
