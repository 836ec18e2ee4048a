#pragma once

#include <QPainter>
#include <QPixmapCache>

namespace trackyard::ui {

/// A picture that `paint` draws on a clear ground the first time that its `key` is asked for.
template <class Paint>
QPixmap cachedPixmap(const QString& key, QSize size, double pixelRatio, const Paint& paint) {
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(size * pixelRatio);
        pixmap.setDevicePixelRatio(pixelRatio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace trackyard::ui
