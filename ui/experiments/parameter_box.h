#pragma once

#include "experiment/trial.h"

#include <QComboBox>

class QLineEdit;
class QSpinBox;

namespace trackyard::ui {

/// A list that is narrow when it is closed, and as wide as its items when it is open.
QComboBox* newChoiceBox(const char* name, const QString& label);
/// Refills one with items that each have a text and a key, and keeps the chosen key if it is still there.
void refill(QComboBox& box, const QList<std::pair<QString, QString>>& items, const QString& otherwise = {});
/// The scene's riders, and then its bridges if asked, by their ids.
QList<std::pair<QString, QString>> bodyItems(const Scene& scene, bool withBridges);
/// Such as "Red Comet: Mass".
QString labelOf(const Scene& scene, const std::string& path, const Parameter& parameter);

/// Chooses one of a scene's numbers, from a list that can be searched by typing.
class ParameterBox : public QComboBox {
    Q_OBJECT

public:
    /// One that is not required may be left empty.
    ParameterBox(const char* name, Presence presence);

    void offer(const Scene& scene, const std::string& otherwise = {});
    /// Adds it to the list if need be.
    void choose(const Scene& scene, const std::string& path);
    /// What is typed, if that is no item's text.
    std::string path() const;

private:
    Presence presence_;
};

/// A parameter, and the two ends of its range.
class RangeEditor : public QObject {
    Q_OBJECT

public:
    RangeEditor(const char* name, Presence presence, QObject* parent);

    ParameterBox* box() const { return box_; }
    /// The row of its ends, with a count if `counted`.
    QWidget* newEnds(bool counted);

    void offer(const Scene& scene, const std::string& otherwise = {});
    void choose(const std::string& path);
    void setEnds(Interval ends);
    /// Nothing if it is empty. Throws an InputError.
    std::optional<experiment::Range> range() const;

private:
    void suggest();

    ParameterBox* box_;
    QLineEdit* from_;
    QLineEdit* to_;
    QSpinBox* count_ = nullptr;
    Scene scene_;
    std::string suggestedFor_;
};

/// The path that people are likeliest to want to vary.
std::string usualPath(const Scene& scene);

} // namespace trackyard::ui
