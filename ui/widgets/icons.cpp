#include "ui/widgets/icons.h"

#include "ui/widgets/cached_pixmap.h"
#include "ui/widgets/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace trackyard::ui {
namespace {

class TintedSvg : public QIconEngine {
public:
    TintedSvg(QByteArray svg, const std::optional<QColor>& colour) : svg_(std::move(svg)), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedSvg(svg_, colour_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        QSvgRenderer(tinted(mode)).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString key =
            QStringLiteral("icon %1 %2 %3").arg(qHash(tinted(mode))).arg(size.width()).arg(size.height());
        return cachedPixmap(key, size, 1,
                            [&](QPainter& painter) { paint(&painter, {{}, size}, mode, state); });
    }

private:
    QByteArray tinted(QIcon::Mode mode) const {
        const QColor colour = colour_.value_or(mode == QIcon::Disabled ? theme().border : theme().text);
        return QByteArray(svg_).replace("currentColor", colour.name().toLatin1());
    }

    QByteArray svg_;
    std::optional<QColor> colour_;
};

} // namespace

QIcon icon(const char* name, const std::optional<QColor>& colour) {
    QFile file(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name)));
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedSvg(file.readAll(), colour)) : QIcon();
}

} // namespace trackyard::ui
