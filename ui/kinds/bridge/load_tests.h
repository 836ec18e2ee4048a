#pragma once

#include "ui/kinds/bridge/break_show.h"
#include "ui/kinds/bridge/lighten_bar.h"

class QTreeWidget;

namespace trackyard::ui {

/// The panel that loads the open bridge to failure, with a table of all the designs that have been tried in
/// this scene. The scene's file keeps them.
class LoadTests : public QWidget {
    Q_OBJECT

public:
    LoadTests(Document& document, RunPreview& preview, RunController& run, const Surveyor& surveyor);

    /// Tests the open bridge, selects the member that went first, and shows the result.
    void test();
    LightenBar& lightenBar() { return *lighten_; }
    const BreakShow& breakShow() const { return *show_; }

private:
    struct Attempt {
        bridge::Spec design;
        std::optional<std::size_t> node; ///< unset for mid-span
        double load = 0;                 ///< N
        double ownMass = 0;              ///< kg
        double score = 0;
        std::string firstToGo; ///< the member's id; empty if the bridge folded
    };

    /// A file has `node` apart from these.
    static Fields fieldsOf(Attempt& attempt);
    std::string write() const;
    WorkKeeper::Restore read(const JsonNode& node);
    void note(const Attempt& attempt);
    void followDocument();
    void bringBack();

    Document& document_;
    RunPreview& preview_;
    QLabel* result_;
    QLabel* buckled_;
    QPushButton* watch_;
    LightenBar* lighten_;
    QTreeWidget* table_;
    QPushButton* bringBack_;
    BreakShow* show_;
    std::vector<Attempt> attempts_;
    std::optional<Attempt> latest_; ///< that the result is about
};

} // namespace trackyard::ui
