import Foundation
import RealmSwift

final class Recipe: Object {
  @Persisted var slug: String
}

extension NSPredicate {
  static func slug(_ value: String) -> NSPredicate {
    NSPredicate(format: "slug == %@", value)
  }
}

func featuredRecipe(from feed: URL, in realm: Realm) async throws -> Recipe? {
  let (data, _) = try await URLSession.shared.data(from: feed)
  let slug = String(decoding: data, as: UTF8.self)
  return realm.objects(Recipe.self).filter(.slug(slug)).first
}
