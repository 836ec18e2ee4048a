// Edits to the nodes and members of the bridge that is open. Points are in its own plane.
#pragma once

#include "edit/forms.h"
#include "kinds/bridge/edits.h"

namespace trackyard::edit {

/// What new members are drawn with.
struct Pen {
    bridge::Section section;
    bool road = false;
};

/// The spacing (m) of the grid that points snap to.
double gridOf(const Scene& scene, std::size_t bridge);

/// It joins every node on its way, and makes one at each end that has none. An end that lies on another
/// member splits that. A member that is there already takes the pen's section.
void drawMember(Draft& draft, Vec2 from, Vec2 to, const Pen& pen);
/// Moves the selected nodes, and those of the selected members. One that lands on another node becomes it.
void moveParts(Draft& draft, Vec2 by);
/// Removes the selected nodes and members, and any node that is then loose and no support.
void removeParts(Draft& draft);
/// Copies the selected members, or all, to the other side of the middle of the span.
void mirrorParts(Draft& draft);
/// Gives the selected members a section and its material.
void setSection(Draft& draft, const bridge::Section& section);

Form bridgeForm(const Draft& draft);
Form rulesForm(const Draft& draft);
/// These show the first that is selected, and set all that are. With several selected, they have no id.
Form membersForm(const Draft& draft);
Form nodesForm(const Draft& draft);

} // namespace trackyard::edit
