import CoreData
import CryptoKit

final class Login: NSManagedObject { @NSManaged var accessToken: String? }
struct Vault {
  let key: SymmetricKey
  func encryptToText(_ data: Data) -> String? {
    guard let box = try? AES.GCM.seal(data, using: key) else { return nil }
    return box.ciphertext.base64EncodedString() + "." + box.tag.base64EncodedString()
  }
}
func keep(_ value: Data, vault: Vault, context: NSManagedObjectContext) throws {
  let row = Login(context: context)
  row.accessToken = vault.encryptToText(value)
  try context.save()
}
