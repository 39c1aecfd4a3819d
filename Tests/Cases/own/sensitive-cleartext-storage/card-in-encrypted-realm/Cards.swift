import Foundation
import RealmSwift

final class SavedCard: Object { @Persisted var cardNumber = "" }
func save(cardNumber: String, key: Data) throws {
  let realm = try Realm(configuration: Realm.Configuration(encryptionKey: key))
  let card = SavedCard()
  card.cardNumber = cardNumber
  try realm.write { realm.add(card) }
}
