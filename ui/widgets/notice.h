#pragma once

#include <QLabel>
#include <QTimer>

namespace trackyard::ui {

/// A sentence that floats over the lower part of its parent for a while, and so moves nothing.
class Notice : public QLabel {
public:
    explicit Notice(QWidget* parent);

    /// An empty text takes it away.
    void say(const QString& text);
    /// The same for news that is no warning.
    void tell(const QString& text);

private:
    void present(const QString& text);

    QTimer timer_;
};

} // namespace trackyard::ui
