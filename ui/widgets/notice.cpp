#include "ui/widgets/notice.h"

#include <algorithm>

namespace trackyard::ui {

Notice::Notice(QWidget* parent) : QLabel(parent) {
    setObjectName(QStringLiteral("notice"));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    timer_.setInterval(8000);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::say(const QString& text) {
    setStyleSheet({});
    present(text);
}

void Notice::tell(const QString& text) {
    setStyleSheet(QStringLiteral("border-color: palette(highlight);"));
    present(text);
}

void Notice::present(const QString& text) {
    constexpr int kMargins = 36;   // px beside the text
    constexpr int kClearance = 84; // px under it, for the transport and a ruler
    setText(text);
    const QSize room = parentWidget()->size();
    const int wide = std::min(room.width() / 2, fontMetrics().horizontalAdvance(text) + kMargins);
    const int high = heightForWidth(wide);
    setGeometry((room.width() - wide) / 2, room.height() - high - kClearance, wide, high);
    setVisible(!text.isEmpty());
    raise();
    timer_.start();
}

} // namespace trackyard::ui
