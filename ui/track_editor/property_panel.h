#pragma once

#include "ui/document/document.h"
#include "ui/track_editor/property_groups.h"
#include "ui/viewport/kind_ui.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QScrollArea;
class QTabBar;

namespace trackyard::ui {

class FieldForm;

/// Exact values for the selected pieces, the selected car, their track, or the scene.
class PropertyPanel : public QWidget {
    Q_OBJECT

public:
    /// `keep` gets a button beside the rider's name.
    PropertyPanel(Document& document, QAction* keep);

signals:
    /// The menu of the parameter with this path is about to show.
    void menuWanted(const std::string& path, QMenu* menu);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void rebuild(edit::Draft& draft);

    Document& document_;
    QTabBar* subjects_;
    QWidget* riderRow_;
    QComboBox* riders_;
    QScrollArea* scroller_;
    Detail detail_ = Detail::Usual;
    std::vector<FormGroup> groups_;
    QStringList outline_;                      ///< their headings and keys
    std::optional<edit::Selection> selection_; ///< that the forms were made for
    std::vector<FieldForm*> forms_;
};

} // namespace trackyard::ui
