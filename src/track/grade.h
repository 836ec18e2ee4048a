#pragma once

#include "track/layout.h"

namespace trackyard {

/// The part of a track's geometry that the forces on a point mass depend on.
struct Grade {
    Vec3 up;                    ///< the vertical's T, N and B parts: (sin θ, cos θ, 0) on an unbanked slope
    double normalCurvature = 0; ///< 1/m
    double sideCurvature = 0;   ///< 1/m
};

/// The grade between two samples, as a polynomial in the fraction u of the way from one to the other.
class GradeSegment {
public:
    GradeSegment(const CurvePoint& from, const CurvePoint& to) : start_(gradeOf(from)) {
        // A straight line between two unit vectors is short in the middle. The u² term restores its length
        // there.
        const Grade end = gradeOf(to);
        const Vec3 middle = mix(start_.up, end.up, 0.5);
        bulge_ = 4 * (middle - normalised(middle));
        change_ = {end.up - start_.up - bulge_, end.normalCurvature - start_.normalCurvature,
                   end.sideCurvature - start_.sideCurvature};
    }

    const Grade& start() const { return start_; }
    Grade at(double u) const {
        return {start_.up + u * (change_.up + u * bulge_),
                start_.normalCurvature + u * change_.normalCurvature,
                start_.sideCurvature + u * change_.sideCurvature};
    }

private:
    static Grade gradeOf(const CurvePoint& point) {
        const Frame& frame = point.frame;
        return {
            {frame.tangent.y, frame.normal.y, frame.binormal.y}, point.normalCurvature, point.sideCurvature};
    }

    Grade start_;
    Grade change_;
    Vec3 bulge_;
};

} // namespace trackyard
