#include "game/desktop/text/translation.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPointer>

namespace sortie {
namespace {

/// One filter serves every owner, since each filter on the application sees all of its events.
class LanguageWatcher : public QObject {
public:
    static LanguageWatcher& instance() {
        static QPointer<LanguageWatcher> watcher;
        if (!watcher)
            watcher = new LanguageWatcher(QCoreApplication::instance());
        return *watcher;
    }

    void add(QObject* owner, std::function<void()> setTexts) {
        std::erase_if(m_listeners, [](const Listener& listener) { return !listener.owner; });
        m_listeners.push_back({owner, std::move(setTexts)});
    }

private:
    struct Listener {
        QPointer<QObject> owner;
        std::function<void()> setTexts;
    };

    explicit LanguageWatcher(QObject* application) : QObject(application) { application->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange && watched == parent()) {
            // A listener may make or delete others.
            for (const Listener& listener : std::vector(m_listeners))
                if (listener.owner)
                    listener.setTexts();
        }
        return false;
    }

    std::vector<Listener> m_listeners;
};

} // namespace

QString toText(const Phrase& phrase) {
    const QString pattern =
        phrase.context != nullptr ? QCoreApplication::translate(phrase.context, phrase.source) : phrase.source;
    // In one pass, so that a "%2" inside an argument stays text.
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(phrase.arguments)) {
            const auto& argument = phrase.arguments[number - 1];
            const char32_t* character = std::get_if<char32_t>(&argument);
            text += character != nullptr ? QString::fromUcs4(character, 1)
                                         : QString::fromStdString(std::get<std::string>(argument));
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

void keepTranslated(QObject* owner, std::function<void()> setTexts) {
    setTexts();
    LanguageWatcher::instance().add(owner, std::move(setTexts));
}

} // namespace sortie
