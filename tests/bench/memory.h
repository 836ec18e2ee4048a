#pragma once

#include <QFile>

namespace trackyard::bench {

/// A running process's VmHWM.
inline double peakMegabytesOf(qint64 process) {
    QFile file("/proc/" + QString::number(process) + "/status");
    const QByteArray status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const qsizetype at = status.indexOf("VmHWM:");
    return at < 0 ? 0 : status.mid(at).simplified().split(' ').value(1).toDouble() * 1024 / 1e6;
}

} // namespace trackyard::bench
