import CoreData
import CryptoKit

final class Traveller: NSManagedObject {
  @NSManaged var sealedDocument: Data?
}

func add(passportNumber: String, key: SymmetricKey, to context: NSManagedObjectContext) throws {
  let traveller = Traveller(context: context)
  traveller.sealedDocument = try AES.GCM.seal(Data(passportNumber.utf8), using: key).combined
  try context.save()
}
