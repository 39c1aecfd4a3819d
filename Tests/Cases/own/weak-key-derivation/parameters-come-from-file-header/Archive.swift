import CryptoSwift
import Foundation

struct Header: Decodable {
  let salt: [UInt8]
  let iterations: Int
}

func key(forArchive file: URL, password: String) throws -> [UInt8] {
  let header = try JSONDecoder().decode(Header.self, from: Data(contentsOf: file))
  return try PKCS5.PBKDF2(password: password.bytes, salt: header.salt, iterations: header.iterations, keyLength: 32)
    .calculate()
}
