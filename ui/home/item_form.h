#pragma once

#include "ui/document/document.h"
#include "ui/widgets/field_form.h"
#include "ui/widgets/wording.h"

namespace trackyard::ui {

/// A form for a part of the scene that has no path, which `table` finds in a draft.
inline FieldForm* newItemForm(Document& document, const Fields& shown,
                              const std::function<Fields(edit::Draft&)>& table) {
    auto* form = new FieldForm(shown, [&document, table](const Parameter& parameter, const Value& value) {
        document.apply(Text::tr("Change %1").arg(translated(parameter.label)),
                       [&](edit::Draft& draft) { findField(table(draft), parameter.key).set(value); });
    });
    QObject::connect(form, &FieldForm::slideBegan, &document, &Document::beginSlide);
    QObject::connect(form, &FieldForm::slideEnded, &document, &Document::endSlide);
    return form;
}

} // namespace trackyard::ui
