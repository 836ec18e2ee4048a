#pragma once

#include "kinds/bridge/load_test.h"
#include "ui/document/run_preview.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace trackyard::ui {

/// The result of loading the open bridge to failure, over a table of all that have been tried in this scene.
/// The scene's file keeps them.
class LoadTests : public QDialog {
    Q_OBJECT

public:
    LoadTests(Document& document, RunPreview& preview, QWidget* parent);

    /// Tests the open bridge, selects the member that went first, and shows the result.
    void test();
    /// Shows the table alone.
    void review();

private:
    struct Attempt {
        bridge::Spec design;
        std::size_t node = 0;
        double load = 0;       ///< N
        double ownMass = 0;    ///< kg
        double efficiency = 0; ///< the mass that it held, over its own
        std::string firstToGo; ///< the member's id; empty if the bridge folded
    };

    static Fields fieldsOf(Attempt& attempt);
    std::string write() const;
    WorkKeeper::Restore read(const JsonNode& node);
    void note(const Attempt& attempt);
    void watch();
    void bringBack();

    Document& document_;
    RunPreview& preview_;
    QLabel* result_;
    QTreeWidget* table_;
    QPushButton* bringBack_;
    QPushButton* watch_;
    std::vector<Attempt> attempts_;
    std::size_t latest_ = 0;
};

} // namespace trackyard::ui
