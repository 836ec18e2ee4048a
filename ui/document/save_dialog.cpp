#include "ui/document/save_dialog.h"

#include "core/input_error.h"
#include "ui/style/messages.h"
#include "ui/style/wording.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace trackyard::ui {

std::optional<SaveTarget> askWhereToSave(QWidget* parent, const SaveOffer& offer) {
    QFileDialog dialog(parent, offer.title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(offer.filters);
    const auto takeSuffix = [&dialog](const QString& filter) {
        static const QRegularExpression pattern(QStringLiteral(R"(\*\.(\w+))"));
        dialog.setDefaultSuffix(pattern.match(filter).captured(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, takeSuffix);
    dialog.selectNameFilter(offer.filters.at(offer.usualFilter));
    takeSuffix(offer.filters.at(offer.usualFilter));
    dialog.selectFile(offer.name);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return SaveTarget{dialog.selectedFiles().front(),
                      std::max<qsizetype>(0, offer.filters.indexOf(dialog.selectedNameFilter()))};
}

void askAndSave(QWidget* parent, const SaveOffer& offer, const std::function<void(const SaveTarget&)>& save) {
    try {
        if (const std::optional<SaveTarget> target = askWhereToSave(parent, offer)) {
            save(*target);
        }
    } catch (const InputError& error) {
        showProblem(parent, QFileDialog::tr("Nothing was saved."), sentence(error.what()));
    }
}

} // namespace trackyard::ui
