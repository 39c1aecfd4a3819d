import Foundation

enum PhotoFilters {
  static func shared(inAlbum album: String) -> NSPredicate {
    let clause = "album == '" + album + "'"
    return NSPredicate(format: "isShared == %@ AND " + clause, NSNumber(value: true))  // expect: predicate-injection
  }
}
