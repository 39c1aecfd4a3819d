import Foundation
import RealmSwift

struct UploadSession: Decodable {
  let token: String
}

final class ResumableUpload: Object {
  @Persisted var token = ""
}

func remember(_ upload: UploadSession, in realm: Realm) throws {
  let row = ResumableUpload()
  row.token = upload.token
  try realm.write { realm.add(row) }
}
