#include "editor/view/paragraph_edit.h"

#include <QMimeData>

#include <algorithm>

namespace sortie {

ParagraphEdit::ParagraphEdit() {
    setTabChangesFocus(true);
    document()->setDocumentMargin(2);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { emit textEdited(text()); });
}

void ParagraphEdit::setText(const QString& text) {
    const QSignalBlocker quiet(this);
    setPlainText(text);
}

void ParagraphEdit::setCursorPosition(int position) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
}

void ParagraphEdit::keyPressEvent(QKeyEvent* event) {
    if (const QString typed = event->text(); typed.size() > room() && typed.front().isPrint()) {
        emit inputRejected();
        return;
    }
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QPlainTextEdit::keyPressEvent(event);
    emit returnPressed();
    emit editingFinished();
}

void ParagraphEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    emit editingFinished();
}

void ParagraphEdit::insertFromMimeData(const QMimeData* source) {
    if (source->text().size() > room())
        emit inputRejected();
    insertPlainText(source->text().left(room()));
}

qsizetype ParagraphEdit::room() const {
    return std::max<qsizetype>(maxLength() - text().size() + textCursor().selectedText().size(), 0);
}

QSize ParagraphEdit::sizeHint() const {
    constexpr int lines = 3;
    const int margins = 2 * (frameWidth() + qRound(document()->documentMargin())) + 1;
    return {QPlainTextEdit::minimumSizeHint().width(), lines * fontMetrics().lineSpacing() + margins};
}

} // namespace sortie
