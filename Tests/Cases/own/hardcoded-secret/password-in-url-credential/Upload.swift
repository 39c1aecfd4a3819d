import Foundation

func uploadCredential() -> URLCredential {
  URLCredential(  // expect: hardcoded-secret
    user: "uploader", password: "Kt7#vQ2m!Zx9", persistence: .forSession)
}
