separator: [mensaje original]
forward: [mensaje reenviado, inicio del mensaje reenviado]
party_field: [de, para]
other_field: [enviado, enviado el, fecha, cc, asunto]
date_opening: ['el (\w{3,9}\.?,? )?\d.*']
wrote: ['.* escribi[oó] ?:']
device:
  - 'enviado desde (mi|outlook|correo|yahoo mail)\b[^?]{0,40}'
  - 'obtener outlook para \w+ ?([<(]http\S+)?'
salutation:
  - '¡?(hola|(estimad|querid)[oa]|buen[oa]s (días|tardes|noches)),?( [\w.-]+){0,2}[,.:!]?'
closing:
  - '((muchas )?gracias y )?(un (cordial )?saludo|saludos( cordiales)?|un abrazo)([,.!][^:]{0,40})?'
  - '(atentamente|cordialmente)([,.!][^:]{0,40})?'
thanks: ['¡?(muchas |mil )?gracias( de antemano)?[,.!]*']
postscript: ['p\.? ?d[.:,] ?.*']

forward_prefix: ['rv:']
external_tag: ['\[ ?(correo )?externo ?\]:?']
automatic_prefix:
  - '\[?(respuesta autom[aá]tica|autorrespuesta) ?([]:(-]|$)'
  - '(fuera de (la )?oficina|no se puede entregar) ?:'

banner:
  - '(no suele|algun[oa]s \w+ que recibieron este mensaje no suelen) recibir correos?( electr[oó]nicos?)? de \S{1,200} (descubra )?por qu[eé] (es esto|esto es|es) importante'
  - '(\[?(precauci[oó]n|atenci[oó]n|aviso)\]?:? )?este (correo( electr[oó]nico)?|mensaje) (se origin[oó]|proviene|procede)( de| desde)? fuera de (la|su) organizaci[oó]n\.( no haga clic [^.]{0,200}\.)?'

away:
  - '\b(estoy|estar[eé]|me encuentro|me encontrar[eé]) (actualmente )?(fuera|ausente|de (vacaciones|baja|viaje|permiso))\b'
  - '^fuera de (la )?oficina\b'
away_details:
  - '\b(responder[eé]|contestar[eé]|leer[eé]|atender[eé])\b.{0,60}\b(vuelta|vuelva|regres[eo]|antes posible|brevedad)\b'
  - '\b(a mi (vuelta|regreso)|urgentes?|urgencias?|en mi ausencia|acceso limitado|sin acceso)\b'
  - '\bgracias por [st]u (correo|mensaje)\b'
acknowledged:
  - '\b(est[ae] es una? (respuesta|mensaje|correo) autom[aá]tic[ao]|(generado|enviado) autom[aá]ticamente)\b'
  - '\bhemos recibido [st]u (solicitud|mensaje|correo|consulta|petici[oó]n)\b'
  - '\b[st]u (solicitud|consulta|incidencia|caso|petici[oó]n)\b.{0,30} (ha sido|fue|se ha) (registrad|recibid|cread)[ao]\b'
ticket: ['[\[(](caso|solicitud|incidencia) ?(#|n\.?º)? ?\d+[\])]']

approve: [aprobar]
approved: ['aprobad[ao]', '(l[ao] )?apruebo']
withdraw: [retirar]
