#pragma once

// Include this only in the .cpp files of this directory: it brings in Boost.Serialization.
//
// A record is a plain struct with a serialize(Archive&, unsigned) member, frozen once released.
// Its fields are fixed-width integers, float, double, Text, List and other records, so that the
// bytes depend on neither the machine nor the version of Boost.

#include "core/study/records/section.h"

#include <QStringList>
#include <boost/archive/binary_iarchive.hpp>
#include <boost/archive/binary_oarchive.hpp>
#include <boost/iostreams/device/array.hpp>
#include <boost/iostreams/stream_buffer.hpp>

#include <bit>
#include <functional>
#include <sstream>
#include <vector>

namespace playatlas::records {

static_assert(std::endian::native == std::endian::little, "study files are little-endian");

/// The body of a record's serialize(): its fields, in the order in which they are stored.
template <typename Archive, typename... Fields>
void fields(Archive& archive, Fields&... each) {
    (archive & ... & each);
}

/// The bytes that an archive has left, so that a damaged count allocates nothing.
struct BytesLeft {
    std::streambuf* source = nullptr;
};

/// A 64-bit count, then the items. Numbers and enums go as one block.
template <typename T>
struct List : std::vector<T> {
    using std::vector<T>::vector;
    List(std::vector<T> items) : std::vector<T>(std::move(items)) {}

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        constexpr bool isBlock = std::is_arithmetic_v<T> || std::is_enum_v<T>;
        std::uint64_t count = this->size();
        fields(archive, count);
        if constexpr (Archive::is_loading::value) {
            const auto left = archive.template get_helper<BytesLeft>().source->in_avail();
            require(count <= static_cast<std::uint64_t>(std::max<std::streamsize>(left, 0)) /
                                 (isBlock ? sizeof(T) : 1));
            this->resize(count);
        }
        if constexpr (!isBlock) {
            for (T& item : *this) {
                fields(archive, item);
            }
        } else if constexpr (Archive::is_loading::value) {
            archive.load_binary(this->data(), count * sizeof(T));
        } else {
            archive.save_binary(this->data(), count * sizeof(T));
        }
    }
};

/// UTF-8.
struct Text : List<char> {
    Text() = default;
    Text(const QString& text) {
        const QByteArray utf8 = text.toUtf8();
        assign(utf8.begin(), utf8.end());
    }
    QString text() const { return QString::fromUtf8(data(), static_cast<qsizetype>(size())); }
};

struct Texts : List<Text> {
    Texts() = default;
    Texts(const QStringList& texts) { assign(texts.begin(), texts.end()); }
    QStringList texts() const {
        QStringList all;
        for (const Text& item : *this) {
            all << item.text();
        }
        return all;
    }
};

/// The result of `convert` on each item.
template <typename Items, typename Convert>
auto each(Items& items, const Convert& convert) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Convert, decltype(*items.begin())>>> all;
    all.reserve(items.size());
    for (auto& item : items) {
        all.push_back(std::invoke(convert, item));
    }
    return all;
}

/// A flag, an enumerator or a small number, as a record holds it.
inline constexpr auto byteOf = [](auto value) { return static_cast<std::uint8_t>(value); };

/// The enumerator that a record holds as a number, checked against the last one.
template <typename Enum>
Enum enumerator(std::uint8_t stored, Enum last) {
    require(stored <= static_cast<std::uint8_t>(last));
    return static_cast<Enum>(stored);
}

inline constexpr unsigned archiveFlags = boost::archive::no_header | boost::archive::no_codecvt;

template <typename Record>
Section pack(std::string name, std::uint32_t version, const Record& record) {
    std::stringbuf sink(std::ios::out);
    boost::archive::binary_oarchive(sink, archiveFlags) << record;
    return {std::move(name), version, std::move(sink).str()};
}

template <typename Record>
Record unpack(const Section& section) {
    boost::iostreams::stream_buffer<boost::iostreams::array_source> source(section.bytes.data(),
                                                                           section.bytes.size());
    boost::archive::binary_iarchive archive(source, archiveFlags);
    archive.get_helper<BytesLeft>().source = &source;
    Record record;
    try {
        archive >> record;
    } catch (const boost::archive::archive_exception&) {
        require(false);
    }
    return record;
}

} // namespace playatlas::records
