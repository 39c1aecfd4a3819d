import AuthenticationServices

func appleRequest() -> ASAuthorizationAppleIDRequest {
  let request = ASAuthorizationAppleIDProvider().createRequest()
  let nonce = String.scrambled(count: 32)
  request.nonce = nonce
  return request
}
