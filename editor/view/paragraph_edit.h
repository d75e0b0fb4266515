#pragma once

#include <QPlainTextEdit>

namespace sortie {

/// A field that works as a QLineEdit does, but wraps its text over a few lines.
class ParagraphEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    ParagraphEdit();

    /// As a QLineEdit's. Laying out much more would hold the window up.
    static int maxLength() { return 32767; }
    QString text() const { return toPlainText(); }
    void setText(const QString& text);
    void setCursorPosition(int position);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void textEdited(const QString& text);
    void inputRejected();
    void returnPressed();
    void editingFinished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    qsizetype room() const;
};

} // namespace sortie
