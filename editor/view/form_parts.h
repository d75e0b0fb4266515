#pragma once

#include "game/desktop/text/translation.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QToolTip>

namespace sortie {

/// Buttons that accept or reject the dialog, for its layout to take.
inline QDialogButtonBox*
buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons which = QDialogButtonBox::Ok | QDialogButtonBox::Cancel) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

/// A field's label, which stays translated.
inline QLabel* captionFor(QWidget* field, const Phrase& text) {
    auto* caption = new QLabel;
    caption->setBuddy(field);
    keepTranslated(caption, [caption, text] { caption->setText(toText(text)); });
    return caption;
}

/// Has a field say why it took no more of what was typed or pasted.
template <typename Edit>
void explainLengthLimit(Edit* field) {
    QObject::connect(field, &Edit::inputRejected, field, [field] {
        const Phrase limit = phrase("Editor", "This field holds at most %1 characters.").arg(field->maxLength());
        QToolTip::showText(field->mapToGlobal(field->rect().bottomLeft()), toText(limit), field);
    });
}

} // namespace sortie
