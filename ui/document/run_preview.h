#pragma once

#include "ui/document/document.h"

namespace trackyard::ui {

/// A run that is on show in place of the user's own scene: a heat, one side of a limit, or a bridge under its
/// test load. It is a step of the document's undo stack, which is undone again unless the user keeps it or
/// edits it. The graphs are only a way of looking at it, so a change to them is carried back.
class RunPreview : public QObject {
    Q_OBJECT

public:
    explicit RunPreview(Document& document);

    bool active() const { return own_.has_value(); }
    /// Names the run for people.
    const QString& what() const { return what_; }
    const Scene& ownScene() const { return own_ ? *own_ : document_.committed().scene; }

    void start(const Scene& scene, const QString& what);
    void goBack();
    void keep();

signals:
    /// It is time to race it.
    void started();
    void changed();
    /// The user has edited the scene, which is never the case for going to a run and back.
    void ownSceneEdited();

private:
    Document& document_;
    std::shared_ptr<const Model>
        model_; ///< of the own scene, which a change to its graphs or tools leaves as it is
    std::optional<Scene> own_;
    Scene watched_;
    int ownStep_ = 0; ///< the index in the undo stack from which it was started
    QString what_;
    bool switching_ = false;
};

} // namespace trackyard::ui
