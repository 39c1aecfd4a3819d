import Foundation

/// The token names one upload in parts. It gives no access without the account's own credential.
struct UploadSession: Decodable {
  let token: String
}

func announce(_ upload: UploadSession) {
  NSLog("Began upload %@", upload.token)
}
