import Foundation
import ShrikeModel

/// A value of a property list as Foundation reads it: without places, and with a dictionary's keys in no order.
enum DecodedValue {
  case plain(PropertyValue.Content)
  case array([DecodedValue])
  case dictionary([String: DecodedValue])

  /// Reads a list in the XML, binary or OpenStep format.
  init(_ data: Data) throws(ReadError) {
    // A binary list can name one array many times over, and so hold far more values than bytes.
    let budget: Int = min(InputLimits.propertyValues, 4 * data.count)
    do {
      self = try PropertyListDecoder().decode(Root.self, from: data, configuration: budget).value
    } catch let error as ReadError {
      throw error
    } catch {
      throw Self.explanation(of: error, in: data)
    }
    // To Foundation, any single word is an OpenStep list.
    if case .plain = self { throw ReadError("not a valid property list (it holds no dictionary or array)") }
  }

  /// Reads JSON5.
  init(json data: Data) throws(ReadError) {
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = true
    do {
      self = try decoder.decode(Root.self, from: data, configuration: InputLimits.propertyValues).value
    } catch {
      throw error as? ReadError ?? ReadError("not valid JSON")
    }
  }

  private struct Root: DecodableWithConfiguration {
    let value: DecodedValue

    init(from decoder: any Decoder, configuration: Int) throws {
      var budget: Int = configuration
      value = try DecodedValue(from: decoder, depth: 0, budget: &budget)
    }
  }

  private init(from decoder: any Decoder, depth: Int, budget: inout Int) throws {
    guard depth < InputLimits.valueDepth else { throw ReadError.tooDeep }
    let single: any SingleValueDecodingContainer = try decoder.singleValueContainer()
    budget -= 1
    guard budget > 0 else { throw ReadError("the list repeats or holds more values than the limit") }
    // A wrong guess throws, which is slow, and near the top nearly every value of a large list is a dictionary.
    let likely: KeyedDecodingContainer<AnyKey>? = depth == 2 ? try? decoder.container(keyedBy: AnyKey.self) : nil
    if likely == nil, let text = try? single.decode(String.self) {
      budget -= text.utf8.count / 64
      self = .plain(.string(text))
    } else if let container = likely ?? (try? decoder.container(keyedBy: AnyKey.self)) {
      let keys: [AnyKey] = container.allKeys
      var entries: [String: DecodedValue] = Dictionary(minimumCapacity: keys.count)
      for key in keys {
        entries[key.stringValue] = try Self(
          from: container.superDecoder(forKey: key), depth: depth + 1, budget: &budget)
      }
      self = .dictionary(entries)
    } else if var container = try? decoder.unkeyedContainer() {
      var elements: [DecodedValue] = []
      while !container.isAtEnd {
        elements.append(try Self(from: container.superDecoder(), depth: depth + 1, budget: &budget))
      }
      self = .array(elements)
    } else if let flag = try? single.decode(Bool.self) {
      self = .plain(.bool(flag))
    } else if let data = try? single.decode(Data.self) {
      budget -= data.count / 64
      self = .plain(.data(Array(data)))
    } else if let number = (try? single.decode(Double.self)) ?? (try? single.decode(Date.self))?.timeIntervalSince1970 {
      self = .plain(.number(number))
    } else {
      // The null of a keyed archive, or a number or date that is misspelt.
      self = .plain(.string(""))
    }
  }

  /// Foundation's own words, such as "Missing ';' on line 2", with the line taken out of them.
  private static func explanation(of error: any Error, in data: Data) -> ReadError {
    var cause: any Error = error
    if case DecodingError.dataCorrupted(let context) = error { cause = context.underlyingError ?? error }
    // The decoder puts every fault of an XML list on line 1. The older reader counts the lines.
    if data.first(where: { !$0.isSpace }) == UInt8(ascii: "<") {
      do { _ = try PropertyListSerialization.propertyList(from: data, format: nil) } catch { cause = error }
    }
    guard var words = (cause as NSError).userInfo[NSDebugDescriptionErrorKey] as? String else {
      return ReadError("not a valid property list, or in another encoding than UTF-8 or UTF-16")
    }
    let place = words.firstMatch(of: #/ (?:starting )?(?:at|on) line (\d+)/#)
    if let place { words.removeSubrange(place.range) }
    return ReadError(
      "not a valid property list (\(words.trimmingCharacters(in: .whitespaces)))", line: place.flatMap { Int($0.1) })
  }
}
