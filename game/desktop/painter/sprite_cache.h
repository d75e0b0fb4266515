#pragma once

#include <QCache>
#include <QImage>

#include <map>
#include <memory>
#include <string>
#include <string_view>

class QSvgRenderer;

namespace sortie {

QString spritePath(std::string_view name);

/// Sprites rendered once at the size they are shown, so that drawing one is a plain copy and is always sharp.
class SpriteCache {
public:
    SpriteCache();
    ~SpriteCache();

    /// A turned sprite comes in a larger image with the same centre. A tint other than 0 replaces every colour.
    QImage get(std::string_view name, QSize size, int degrees = 0, QRgb tint = 0);

private:
    struct Key {
        const QSvgRenderer* drawing;
        QSize size;
        int degrees;
        QRgb tint;
        bool operator==(const Key&) const = default;
        friend size_t qHash(const Key& key, size_t seed) {
            return qHashMulti(seed, key.drawing, key.size, key.degrees, key.tint);
        }
    };

    std::map<std::string, std::unique_ptr<QSvgRenderer>, std::less<>> m_drawings;
    QCache<Key, QImage> m_images;
};

} // namespace sortie
